// Reading the games of a file, with its repairs and its progress on stderr.
#ifndef ORRERY_SUPPORT_PGN_FILE_H
#define ORRERY_SUPPORT_PGN_FILE_H

#include "command.h"
#include "transcoder.h"

#include <stdio.h>

// For the help and the messages of a command that reads such a file.
#define FEN_OF_A_FILE "a game's FEN tag gives its starting position"
#define VARIANT_OF_A_FILE "for games without a Variant tag, which are otherwise chess"

// How a file is written. Each is NULL unless it was given.
typedef struct {
    char *letters;
    char *encoding;
} PgnFlags;

// Rows for a command's table of options.
// clang-format off
#define PGN_FILE_OPTIONS(flags)                                                                              \
    {"letters", 0, POPT_ARG_STRING, &(flags).letters, 0, "the piece letters' language, if not English",      \
     "de|es|fr|pt|ru"},                                                                                      \
    {"encoding", 0, POPT_ARG_STRING, &(flags).encoding, 0, "the file's encoding, such as windows-1251", "NAME"}
// clang-format on

// False, with a message, if either names something unknown.
bool check_pgn_flags(const PgnFlags *flags);

typedef struct {
    const char *path;
    const char *encoding;
    Transcoder *transcoder; // NULL without an encoding
    FILE *stream;
    int read_error;
    orrery_pgn_reader *reader;
    orrery_report *report;
    size_t games; // so also the number of the last
    size_t failures;
    char failure[2048]; // the line and causes, if the last game failed

    uint64_t size; // 0 unless a progress bar is wanted
    int64_t next_bar_ms;
    bool bar_shown;
} PgnFile;

// The rules for a file's games that have no Variant tag: orthodox chess, unless the flags say otherwise.
int open_file_rules(orrery_rules **out, PositionFlags flags);

// A path of "-" is stdin. False, with a message, if it cannot be opened. `flags` must have been checked.
bool open_pgn_file(PgnFile *file, const char *path, const orrery_rules *rules, const PgnFlags *flags);

// False after the last game. A game that failed gives NULL, and sets `failure`.
bool read_next_game(orrery_record **out, PgnFile *file);

// False, with a message, unless the file was read whole and had games, none of which failed.
bool close_pgn_file(PgnFile *file);

// The game of that number, or the last if it is 0, whose number is then left there. Nothing is said of the
// other games. NULL, with a message, if it is missing or cannot be read.
orrery_record *read_one_game(size_t *number, const char *path, const orrery_rules *rules,
                             const PgnFlags *flags);

// The game as canonical PGN, for the caller to free.
char *record_pgn(const orrery_record *record);
char *game_pgn(const orrery_game *game);

#endif
