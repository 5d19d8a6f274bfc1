// A file or stream that the game is saved to as PGN. Other games in the same file stay as they are.
#ifndef ORRERY_CLI_TERMINAL_SAVING_SAVE_FILE_H
#define ORRERY_CLI_TERMINAL_SAVING_SAVE_FILE_H

#include <orrery/orrery.h>

typedef struct SaveFile {
    char *name;    // as the player gave it
    char *path;    // NULL for a stream: a pipe, a device or stdout, where nothing can be rewritten
    int stream;    // its descriptor, or else -1
    char *written; // the game as it was last saved here
    bool is_pgn;   // it has been read as that, whatever it looks like
    struct SaveFile *next;
} SaveFile;

// Finds that file in the list, or adds it. "-" is stdout. NULL after saying why not.
SaveFile *find_save_file(SaveFile **list, const char *name);
void free_save_files(SaveFile *list);

// Returns NULL, or else the cause of the failure. A file then holds what it held before. `resumed` is the
// record that the game continues, or NULL.
const char *save_game(SaveFile *save_file, const orrery_game *game, const orrery_record *resumed);

#endif
