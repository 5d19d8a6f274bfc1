// `orrery pgn check` and `orrery pgn format`.
#include "command.h"
#include "support/pgn_file.h"

#include <stdlib.h>
#include <string.h>

static void print_state(const PgnFile *file, const orrery_record *record) {
    if (!record) {
        printf("%zu\terror\t%s\n", file->games, file->failure);
        return;
    }
    const orrery_position *position = orrery_record_position(record);
    char fen[FEN_TEXT_SIZE];
    orrery_position_fen(fen, sizeof fen, position);
    printf("%zu\t%s\t%s\n", file->games, orrery_ending_name(orrery_position_standing(position)), fen);
}

static void print_canonical(const PgnFile *file, const orrery_record *record) {
    if (!record) {
        complain("game %zu, %s; the game was left out", file->games, file->failure);
        return;
    }
    char *pgn = record_pgn(record);
    fputs(pgn, stdout);
    free(pgn);
}

static int print_games(const char *path, const orrery_rules *rules, const PgnFlags *format,
                       void (*print)(const PgnFile *, const orrery_record *)) {
    PgnFile file;
    if (!open_pgn_file(&file, path, rules, format))
        return EXIT_BAD_INPUT;
    orrery_record *record = NULL;
    while (!ferror(stdout) && read_next_game(&record, &file)) {
        print(&file, record);
        orrery_record_free(record);
    }
    return close_pgn_file(&file) ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int run_action(const char *action, const char *path, PositionFlags flags, const PgnFlags *format) {
    bool checks = strcmp(action, "check") == 0;
    if (!checks && strcmp(action, "format") != 0) {
        complain("pgn takes check or format, not '%s'", action);
        return EXIT_BAD_USAGE;
    }
    orrery_rules *rules = NULL;
    int status = check_pgn_flags(format) ? open_file_rules(&rules, flags) : EXIT_BAD_USAGE;
    if (status == EXIT_DONE)
        status = print_games(path, rules, format, checks ? print_state : print_canonical);
    orrery_rules_free(rules);
    return status;
}

static int run_pgn(int argc, const char **argv) {
    char *operands[2] = {0};
    PositionFlags flags = {0};
    PgnFlags format = {0};
    struct poptOption options[] = {PGN_FILE_OPTIONS(format), POPT_TABLEEND};
    int status = EXIT_DONE;
    if (parse_operands(&status, &pgn_command, argc, argv, options, &flags, operands))
        status = run_action(operands[0], operands[1], flags, &format);
    return status;
}

const Command pgn_command = {
    .name = "pgn",
    .summary = "check the games of a PGN file, or write them as canonical PGN",
    .operands = "check|format FILE",
    .operand_count = 2,
    .examples = "  orrery pgn check games.pgn\n"
                "  orrery pgn format typed.pgn > tidy.pgn\n"
                "  orrery pgn format --letters ru --encoding windows-1251 partii.pgn\n"
                "  echo '1. b3 a5 2. Nb2' | orrery pgn check --variant spherical -\n",
    .instead_of_fen = FEN_OF_A_FILE,
    .variant_help = VARIANT_OF_A_FILE,
    .run = run_pgn,
};
