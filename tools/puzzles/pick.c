// Usage: pick_puzzles GAME COUNT JOURNAL < CANDIDATES
// Picks the candidates that the collection most lacks, and confirms each with a deep search, until the
// journal holds COUNT puzzles. Past that it takes only those of a scarce theme. The journal also lists what
// was refused, with level 0, so that no work is done twice.
#include "common.h"
#include "confirm.h"
#include "solve.h"
#include "themes.h"

#include <stdlib.h>
#include <string.h>

enum {
    SOLVING_NODES = 60000,
    TRIES = 3,
    MOST_CANDIDATES = 100000,
    ENOUGH_OF_A_THEME = 32,
    SCARCE_PRIORITY = 100
};

// The share of each kind, in per cent, by the number of the solver's moves.
enum { MOST_MATES_IN_ONE = 16 };
static const int MATE_SHARES[MOST_STEPS] = {10, 27, 20, 6, 2};
static const int MATERIAL_SHARES[MOST_STEPS] = {0, 22, 10, 2, 1};

typedef struct {
    Puzzle *all; // the journal's, then the candidates
    bool *used;
    int count, picked;
    int by_theme[THEMES];
    int by_kind[2][MOST_STEPS];
} Collection;

static int *kind_count(Collection *collection, const Puzzle *puzzle) {
    return &collection->by_kind[has_theme(puzzle, THEME_MATERIAL)][puzzle->move_count / 2 - 1];
}

// Different games can fall into the same trap.
static bool have_same_solution(const Puzzle *one, const Puzzle *other) {
    bool same = one->move_count == other->move_count;
    for (int ply = 1; same && ply < one->move_count; ply += 2)
        same = one->moves[ply] == other->moves[ply];
    return same;
}

static void record(Collection *collection, const Puzzle *puzzle) {
    for (int i = 0; i < collection->count; i++)
        collection->used[i] |= strcmp(collection->all[i].id, puzzle->id) == 0 ||
                               (puzzle->level > 0 && have_same_solution(&collection->all[i], puzzle));
    if (puzzle->level == 0)
        return;
    collection->picked++;
    ++*kind_count(collection, puzzle);
    for (Theme theme = 0; theme < THEMES; theme++)
        collection->by_theme[theme] += has_theme(puzzle, theme);
}

static bool has_scarce_theme(const Collection *collection, const Puzzle *puzzle) {
    for (Theme theme = 0; theme < THEMES; theme++)
        if (has_theme(puzzle, theme) && collection->by_theme[theme] < ENOUGH_OF_A_THEME)
            return true;
    return false;
}

// A theme that has too few puzzles comes first, and then a kind that is short of its share. Rare themes, and
// the variants' own above all, break ties.
static double priority(Collection *collection, const Puzzle *puzzle) {
    int share =
        (has_theme(puzzle, THEME_MATERIAL) ? MATERIAL_SHARES : MATE_SHARES)[puzzle->move_count / 2 - 1];
    double sum = -100.0 * *kind_count(collection, puzzle) / share / (collection->picked + 1);
    for (Theme theme = 0; theme < THEMES; theme++)
        if (has_theme(puzzle, theme) && (theme < THEME_MATE_1 || theme > THEME_MATERIAL))
            sum += (theme < THEME_MATE_1 ? 0.3 : 0.1) *
                   (1 - collection->by_theme[theme] / (collection->picked + 1.0));
    return sum + (has_scarce_theme(collection, puzzle) ? SCARCE_PRIORITY : 0);
}

// Mates in one never make up for a want of longer puzzles.
static bool is_open(const Collection *collection, int index) {
    bool has_enough = 100 * collection->by_theme[THEME_MATE_1] > MOST_MATES_IN_ONE * collection->picked;
    return !collection->used[index] && !(has_enough && has_theme(&collection->all[index], THEME_MATE_1));
}

static const Puzzle *most_wanted(Collection *collection) {
    const Puzzle *best = NULL;
    for (int i = 0; i < collection->count; i++)
        if (is_open(collection, i) &&
            (!best || priority(collection, &collection->all[i]) > priority(collection, best)))
            best = &collection->all[i];
    return best;
}

static bool finds_solution(const Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine,
                           orrery_search_options options) {
    bool finds = true;
    for (int ply = 1; finds && ply < puzzle->move_count; ply += 2) {
        orrery_position *position = puzzle_position(puzzle, rules, ply);
        orrery_move move = run_search(engine, position, options)->move;
        finds = move == puzzle->moves[ply] || gives_mate(position, move);
        for (int i = 0; i < puzzle->equal_count && ply + 1 == puzzle->move_count; i++)
            finds |= move == puzzle->equals[i];
        orrery_position_free(position);
    }
    return finds;
}

// The lowest level that finds the whole solution in most of its tries.
static int estimate_level(const Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine) {
    orrery_engine_clear(engine);
    for (int level = 1; level < ORRERY_MAX_LEVEL; level++) {
        int outcomes[2] = {0};
        for (uint64_t seed = 1; outcomes[false] <= TRIES / 2 && outcomes[true] <= TRIES / 2; seed++)
            outcomes[finds_solution(puzzle, rules, engine,
                                    (orrery_search_options){.level = level, .seed = seed})]++;
        if (outcomes[true] > outcomes[false])
            return level;
    }
    return ORRERY_MAX_LEVEL;
}

// The deep search may choose other replies, but has to agree about the first move.
static Puzzle confirm(const Puzzle *candidate, const orrery_rules *rules, orrery_engine *engine) {
    Puzzle puzzle = *candidate;
    orrery_engine_clear(engine);
    if (!solve(&puzzle, rules, engine, SOLVING_NODES) || puzzle.moves[1] != candidate->moves[1])
        return *candidate;
    if (has_theme(&puzzle, THEME_MATERIAL) ? !confirm_material(&puzzle, rules, engine, CONFIRMING_NODES)
                                           : has_second_mate(&puzzle, rules, engine))
        return *candidate;
    puzzle.level = estimate_level(&puzzle, rules, engine);
    return puzzle;
}

static void read_all(Collection *collection, const orrery_rules *rules, FILE *file) {
    for (char line[PUZZLE_LINE_SIZE]; fgets(line, sizeof line, file);) {
        require(collection->count < MOST_CANDIDATES, "there are more than 100,000 candidates");
        require(read_puzzle(&collection->all[collection->count++], rules, line), "a line is not a puzzle");
    }
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: pick_puzzles GAME COUNT JOURNAL < CANDIDATES");
    long wanted = strtol(argv[2], NULL, 10);
    require(wanted > 0, "COUNT must be a positive number");
    orrery_rules *rules = rules_named(argv[1]);
    orrery_engine *engine = engine_with_hash(CONFIRMING_HASH_MB);
    static Puzzle all[MOST_CANDIDATES];
    static bool used[MOST_CANDIDATES];
    Collection collection = {.all = all, .used = used};

    FILE *journal = fopen(argv[3], "a+");
    require(journal && fseek(journal, 0, SEEK_SET) == 0, "the journal cannot be opened");
    read_all(&collection, rules, journal);
    int judged = collection.count;
    read_all(&collection, rules, stdin);
    for (int i = 0; i < judged; i++)
        record(&collection, &all[i]);

    for (const Puzzle *candidate; (candidate = most_wanted(&collection)); judged++) {
        if (collection.picked >= wanted && !has_scarce_theme(&collection, candidate))
            break;
        Puzzle puzzle = confirm(candidate, rules, engine);
        write_puzzle(journal, &puzzle, rules);
        record(&collection, &puzzle);
    }
    fprintf(stderr, "%s: %d puzzles, and %d refused by the deep search\n", argv[1], collection.picked,
            judged - collection.picked);
    require(fclose(journal) == 0, "the journal could not be written");
    orrery_engine_free(engine);
    orrery_rules_free(rules);
    return 0;
}
