// A place where the game is kept as PGN. Other games in the same file stay as they are.
#ifndef ORRERY_CLI_TERMINAL_SAVING_SAVE_FILE_H
#define ORRERY_CLI_TERMINAL_SAVING_SAVE_FILE_H

#include <orrery/orrery.h>

typedef struct Record {
    char *name;    // as the player gave it
    char *path;    // NULL for a stream: a pipe, a device or stdout, where nothing can be rewritten
    int stream;    // its descriptor, or else -1
    char *written; // the game as it was last saved here
    bool is_pgn;   // it has been read as that, whatever it looks like
    struct Record *next;
} Record;

// Finds the record of that file in the list, or adds one. "-" is stdout. NULL after saying why not.
Record *find_record(Record **list, const char *name);
void free_records(Record *list);

// Returns NULL, or else the cause of the failure. A file then holds what it held before. `resumed` is the
// record that the game continues, or NULL.
const char *write_record(Record *record, const orrery_game *game, const orrery_record *resumed);

#endif
