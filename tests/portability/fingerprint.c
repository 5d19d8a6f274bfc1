// Reads perft.tsv, fails on a wrong count, and prints what the engine makes of each position. Every compiler
// and processor must print the same; scripts/portability.sh compares them. It needs only the library, so that
// it can be built for another machine.
#include <inttypes.h>
#include <orrery/orrery.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 512, VECTOR_NODES = 3000, START_NODES = 50000 };

static void require(bool condition, const char *what) {
    if (condition)
        return;
    fprintf(stderr, "fingerprint: %s\n", what);
    exit(EXIT_FAILURE);
}

static orrery_position *position_of(const orrery_rules_options *options, const char *fen) {
    orrery_rules *rules = NULL;
    orrery_position *position = NULL;
    require(orrery_rules_new(&rules, options, NULL) == ORRERY_OK, "a game was refused");
    require(orrery_position_new(&position, rules, fen, NULL) == ORRERY_OK, "a position was refused");
    orrery_rules_free(rules);
    return position;
}

static void print_search(orrery_engine *engine, const orrery_position *position, int level, uint64_t nodes) {
    orrery_search_options limits = {.size = sizeof limits, .level = level, .nodes = nodes, .seed = 1};
    orrery_engine_clear(engine);
    require(orrery_engine_start(engine, position, &limits) == ORRERY_OK, "a search was refused");
    orrery_engine_run(engine, 0);

    const orrery_search_info *info = orrery_engine_info(engine);
    char text[TEXT_SIZE];
    orrery_position_fen(text, sizeof text, position);
    printf("%s\tlevel %d depth %d score %d nodes %" PRIu64, text, level, info->depth, info->score,
           info->nodes);
    for (size_t ply = 0; ply < info->line_length; ply++) {
        orrery_move_uci(text, sizeof text, orrery_position_rules(position), info->line[ply]);
        printf(" %s", text);
    }
    putchar('\n');
}

static const char *flag_value(char out[TEXT_SIZE], const char *flags, const char *name) {
    const char *flag = strstr(flags, name);
    return flag && sscanf(flag, "%*s %511s", out) == 1 ? out : NULL;
}

static void check_vector(orrery_engine *engine, char *line) {
    const char *flags = strtok(line, "\t");
    const char *fen = strtok(NULL, "\t");
    require(flags && fen, "a line has too few columns");
    char values[4][TEXT_SIZE];
    orrery_rules_options options = {.size = sizeof options,
                                    .variant = flag_value(values[0], flags, "--variant"),
                                    .stars = flag_value(values[1], flags, "--stars"),
                                    .king_squares = flag_value(values[2], flags, "--king-squares"),
                                    .en_passant = flag_value(values[3], flags, "--en-passant")};
    orrery_position *position = position_of(&options, fen);
    unsigned depth = 0;
    for (const char *count; (count = strtok(NULL, " \n"));) {
        uint64_t leaves = 0;
        orrery_position_perft(&leaves, position, ++depth);
        require(leaves == strtoull(count, NULL, 10), fen);
    }
    require(depth > 0, "a line has no counts");
    print_search(engine, position, ORRERY_MAX_LEVEL, VECTOR_NODES);
    orrery_position_free(position);
}

static void print_levels(orrery_engine *engine, const char *variant) {
    orrery_rules_options options = {.size = sizeof options, .variant = variant};
    orrery_position *start = position_of(&options, NULL);
    for (int level = 1; level <= ORRERY_MAX_LEVEL; level++)
        print_search(engine, start, level, START_NODES);
    orrery_position_free(start);
}

static void print_solved_ending(void) {
    orrery_position *position = position_of(NULL, "8/8/8/4k3/8/8/P7/K7 w - - 0 1");
    orrery_tables *tables = NULL;
    orrery_build_options build = {.size = sizeof build, .position = position, .threads = 2};
    bool done = false;
    require(orrery_tables_new(&tables, orrery_position_rules(position), NULL) == ORRERY_OK &&
                orrery_tables_start(tables, &build) == ORRERY_OK &&
                orrery_tables_run(&done, tables, 0) == ORRERY_OK && done,
            "an ending was not solved");
    for (size_t ending = 0; orrery_tables_ending_name(tables, ending); ending++) {
        orrery_census census = {.size = sizeof census};
        if (orrery_tables_census(&census, tables, ending, ORRERY_WHITE) != ORRERY_OK)
            continue;
        printf("%s\twon %" PRIu64 " of %" PRIu64 " longest %d\n", orrery_tables_ending_name(tables, ending),
               census.won, census.legal, census.longest);
        orrery_position_free(census.example);
    }
    orrery_tables_free(tables);
    orrery_position_free(position);
}

int main(void) {
    orrery_engine *engine = NULL;
    require(orrery_engine_new(&engine, NULL) == ORRERY_OK, "there is no memory");
    size_t vectors = 0;
    for (char line[TEXT_SIZE]; fgets(line, sizeof line, stdin);) {
        if (line[0] == '#')
            continue;
        check_vector(engine, line);
        vectors++;
    }
    require(vectors > 0, "there are no vectors on the standard input");
    for (size_t index = 0; orrery_variant_name(index); index++)
        print_levels(engine, orrery_variant_name(index));
    orrery_engine_free(engine);
    print_solved_ending();
    return EXIT_SUCCESS;
}
