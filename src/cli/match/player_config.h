// One side of a match, read from its flags.
#ifndef ORRERY_CLI_MATCH_PLAYER_CONFIG_H
#define ORRERY_CLI_MATCH_PLAYER_CONFIG_H

#include "settings.h"

// Each is NULL unless it was given.
typedef struct {
    char *command, *name, *limit;
    char **options; // ends with NULL
} PlayerFlags;

// `shared` holds the limit and the options given for both sides. On failure this says why on stderr.
bool read_player_config(PlayerConfig *config, const char *default_name, const PlayerFlags *own,
                        const PlayerFlags *shared);
void free_player_config(PlayerConfig *config);

#endif
