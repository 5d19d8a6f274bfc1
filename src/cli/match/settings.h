// What a match is to be. Nothing here changes once play has begun, so every thread may read it.
#ifndef ORRERY_CLI_MATCH_SETTINGS_H
#define ORRERY_CLI_MATCH_SETTINGS_H

#include "command.h"

enum { FIRST, SECOND, SIDE_COUNT };
enum { MOST_OPENING_PLIES = 40 };

// Each is 0 where there is no such limit.
typedef struct {
    uint64_t move_time_ms, nodes, depth;
    int64_t clock_ms, increment_ms;
} Limit;

typedef struct {
    char *name;
    char *value;
} EngineOption;

typedef struct {
    char *name;
    const char **argv; // NULL for the random mover
    EngineOption *options;
    size_t option_count;
    Limit limit;
} PlayerConfig;

typedef struct {
    PlayerConfig players[SIDE_COUNT];
    orrery_position *start;
    const orrery_rules *rules; // borrowed from `start`
    char *fen;                 // NULL for the starting position
    char *pgn_path;
    uint64_t games, concurrency, max_plies, opening_plies, seed;
    uint64_t timeout_ms;
    uint64_t winning_score; // 0 for no adjudication
    bool sprt;
    double sprt_elo[2];
} MatchSettings;

// Returns as parse_flags does. The caller frees the settings either way.
bool read_match_settings(int *exit_status, MatchSettings *settings, int argc, const char **argv);
void free_match_settings(MatchSettings *settings);

#endif
