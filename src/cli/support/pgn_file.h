// Reading the games of a file, with its repairs and its progress on stderr.
#ifndef ORRERY_SUPPORT_PGN_FILE_H
#define ORRERY_SUPPORT_PGN_FILE_H

#include "command.h"

#include <stdio.h>

// For the help and the messages of a command that reads such a file.
#define FEN_OF_A_FILE "a game's FEN tag gives its starting position"
#define VARIANT_OF_A_FILE "for games without a Variant tag, which are otherwise chess"

typedef struct {
    const char *path;
    FILE *stream;
    int read_error;
    orrery_pgn_reader *reader;
    orrery_report *report;
    size_t games; // so also the number of the last
    size_t failures;
    char failure[2048]; // the line and causes, if the last game failed

    uint64_t size; // 0 unless a progress bar is wanted
    uint64_t bytes_read;
    int64_t next_bar_ms;
    bool bar_shown;
} PgnFile;

// The rules for a file's games that have no Variant tag: orthodox chess, unless the flags say otherwise.
int open_file_rules(orrery_rules **out, PositionFlags flags);

// A path of "-" is stdin. False, with a message, if it cannot be opened.
bool open_pgn_file(PgnFile *file, const char *path, const orrery_rules *rules);

// False after the last game. A game that failed gives NULL, and sets `failure`.
bool read_next_game(orrery_record **out, PgnFile *file);

// False, with a message, unless the file was read whole and had games, none of which failed.
bool close_pgn_file(PgnFile *file);

// The game of that number, or the last if it is 0, whose number is then left there. Nothing is said of the
// other games. NULL, with a message, if it is missing or cannot be read.
orrery_record *read_one_game(size_t *number, const char *path, const orrery_rules *rules);

// The game as canonical PGN, for the caller to free.
char *record_pgn(const orrery_record *record);
char *game_pgn(const orrery_game *game);

#endif
