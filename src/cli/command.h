// What the commands share: exit statuses, option parsing, and the flags that name a position.
#ifndef ORRERY_CLI_COMMAND_H
#define ORRERY_CLI_COMMAND_H

#include <orrery/orrery.h>
#include <popt.h>

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

// Room for any move as UCI or SAN, and for any FEN, in the games that this program is built with.
enum { MOVE_TEXT_SIZE = 32, FEN_TEXT_SIZE = 512 };

// The flags of every command that takes a position. Each value is NULL unless it was given.
typedef struct {
    char *variant;
    char *fen;
    orrery_setting *settings; // one for each option that any game declares
    size_t setting_count;
} PositionFlags;

typedef struct {
    const char *name;
    const char *summary;  // one line, for `orrery --help`
    const char *examples; // indented lines, for `orrery NAME --help`
    const char *operands; // as the help shows them; NULL for a command that takes only flags
    size_t operand_count;
    const char *instead_of_fen; // why --fen is refused, for a command that takes only the rules
    const char *variant_help;   // NULL for the usual
    int (*run)(int argc, const char **argv);
} Command;

extern const Command play_command, serve_command, moves_command, perft_command, bench_command, match_command,
    pgn_command, uci_command, analyse_command, review_command, diagram_command, backup_command, check_command,
    migrate_command, admin_command, probe_command, tables_command;

// Parses a command's own `options` and, unless `position` is NULL, the position flags. Returns true to go on.
// Otherwise it has printed the help or the mistake, and `*exit_status` is what the command should return.
// The strings and lists that were filled in last until free_flags().
bool parse_flags(int *exit_status, const Command *command, int argc, const char **argv,
                 struct poptOption *options, PositionFlags *position);

// The same for a command that has operands, all of which must be given.
bool parse_operands(int *exit_status, const Command *command, int argc, const char **argv,
                    struct poptOption *options, PositionFlags *position, char **operands);
void free_flags(void);

// Reads decimal digits and nothing else. False if they do not fit in 64 bits.
bool read_digits(uint64_t *out, const char *text);

// Reads the value of a numeric flag. On failure it names the flag and the range on stderr.
bool parse_number(uint64_t *out, const char *flag, const char *text, uint64_t least, uint64_t most);

// NULL if no game's option was given as a flag.
const orrery_setting *first_given_setting(const PositionFlags *flags);

// These print warnings and causes on stderr, and return an exit status.
int open_rules(orrery_rules **out, const PositionFlags *flags);
int open_position(orrery_position **out, const PositionFlags *flags);

// Prints "orrery: ..." and a newline on stderr.
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);
void complain_of(const orrery_report *report);

// Whether a word looks like a database's address or its password, which no complaint may repeat.
bool may_hold_password(const char *word);

// The word, or something in its place if it may hold a password.
const char *quotable(const char *word);

// The monotonic clock, in the shape of the engine's callback.
int64_t monotonic_ms(void *unused);

// Exits with a message if memory has run out.
void *allocated(void *pointer);

// The same for a library call that has no other way to fail.
void must_succeed(orrery_status status);

// The legal moves, sorted by their UCI text, in an array that the caller frees.
orrery_move *list_moves(size_t *count, const orrery_position *position);

#endif
