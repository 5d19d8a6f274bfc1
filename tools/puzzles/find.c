// Usage: find_puzzles GAME GAMES SEED [THEME]
// Plays games between low levels, and prints the mistakes that a short search takes for puzzles. With a
// THEME, it spends its searches only where that theme is likely.
#include "base/random.h"
#include "common.h"
#include "rules/history.h"
#include "solve.h"
#include "tactic.h"
#include "themes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYING_NODES = 200, FIRST_TRY_NODES = 1200, SECOND_TRY_NODES = 7000 };

// Bare endings give dull puzzles, and wins that are not plain.
enum { OPENING_PLIES = 8, FIRST_LOOK = 14, MAX_PLIES = 160, FEWEST_PIECES = 9, WEAK_LEVEL = 2 };

// Scores for the solver, in per cent of a knight.
enum { MOST_AHEAD = 55, MOST_BEHIND = 130, MOST_AHEAD_TO_MATE = 200, COMFORTABLE_LEAD = 80, DECIDED = 500 };

// Two puzzles of one game are at least this far apart.
enum { PLIES_BETWEEN_PUZZLES = 7 };

// One look in so many takes a mate in one, which is common.
enum { MATE_IN_ONE_ODDS = 12 };

// How often a game's tactic is searched before it is given up.
enum { MOST_TRIES = 2, MOST_KEYS = 256 };

typedef struct {
    const orrery_rules *rules;
    orrery_engine *engine;
    uint64_t random;
    unsigned wanted; // the bit of the one theme that is looked for, or 0
    orrery_position *position;
    struct {
        orrery_move move;
        int tries;
    } keys[MOST_KEYS]; // the first moves of this game's tactics
    int key_count;
} Miner;

static bool wants(const Miner *miner, Theme theme) {
    return miner->wanted >> theme & 1;
}

// Counts tries against a first move. False if it had none left.
static bool use_tries(Miner *miner, orrery_move key, int tries) {
    int at = 0;
    while (at < miner->key_count && miner->keys[at].move != key)
        at++;
    if (at == MOST_KEYS)
        return false;
    if (at == miner->key_count) {
        miner->keys[miner->key_count++].move = key;
        miner->keys[at].tries = 0;
    }
    miner->keys[at].tries += tries;
    return miner->keys[at].tries - tries < MOST_TRIES;
}

// The first try is too short to see a long line.
static bool try_candidate(Miner *miner, orrery_move mistake, Tactic tactic) {
    if (tactic.first == NO_MOVE || !use_tries(miner, tactic.first, 1))
        return false;
    Puzzle puzzle = {.moves = {mistake}};
    orrery_position_fen(puzzle.fen, sizeof puzzle.fen, miner->position);
    if ((tactic.moves <= 2 && !solve(&puzzle, miner->rules, miner->engine, FIRST_TRY_NODES)) ||
        !solve(&puzzle, miner->rules, miner->engine, SECOND_TRY_NODES) || puzzle.moves[1] != tactic.first)
        return false;
    write_puzzle(stdout, &puzzle, miner->rules);
    use_tries(miner, tactic.first, MOST_TRIES);
    return true;
}

typedef struct {
    orrery_move mistake;
    Tactic tactic;
} Candidate;

static bool has_pawn_near_promotion(const Position *position, Colour side) {
    for (int level = 0; level < MAX_LEVELS; level++)
        if (pieces_on(position, level, side, PAWN) & rank_mask(side, 6))
            return true;
    return false;
}

static int fewest_moves(Miner *miner) {
    for (Theme theme = THEME_MATE_1; theme <= THEME_MATE_5; theme++)
        if (wants(miner, theme))
            return (int)(theme - THEME_MATE_1) + 1;
    return next_random(&miner->random) % MATE_IN_ONE_ODDS == 0 ? 1 : 2;
}

// After the mistake has been made.
static Tactic find_tactic(const Miner *miner, int standing) {
    const Position *position = &miner->position->now;
    bool only_mates = miner->wanted >= 1U << THEME_MATE_1 && miner->wanted <= 1U << THEME_MATE_5;
    Breadth breadth = wants(miner, THEME_QUIET)       ? QUIET
                      : wants(miner, THEME_DISCOVERY) ? DISCOVERIES
                                                      : FORCING;
    Tactic tactic = find_mate(position, breadth == FORCING ? CHECKS : breadth);
    if (tactic.first == NO_MOVE && !only_mates && standing <= MOST_AHEAD && standing >= -MOST_BEHIND)
        tactic = find_gain(position, breadth);
    return tactic;
}

// Tries every move that might have been played here, and searches the longest tactics first. `standing` is
// the solver's.
static bool look_for_mistake(Miner *miner, int standing) {
    Candidate candidates[MOST_LEGAL_MOVES];
    orrery_move moves[MOST_LEGAL_MOVES];
    const Position *now = &miner->position->now;
    if (wants(miner, THEME_PROMOTION) && !has_pawn_near_promotion(now, !now->turn))
        return false;
    int shortest = fewest_moves(miner);
    size_t count = orrery_position_moves(moves, MOST_LEGAL_MOVES, miner->position);
    size_t start = next_random(&miner->random) % count;
    for (size_t i = 0; i < count; i++) {
        Candidate *candidate = &candidates[i];
        candidate->mistake = moves[(start + i) % count];
        orrery_position_make(miner->position, candidate->mistake);
        candidate->tactic = find_tactic(miner, standing);
        orrery_position_unmake(miner->position);
    }
    for (int length = MOST_STEPS; length >= shortest; length--)
        for (size_t i = 0; i < count; i++)
            if (candidates[i].tactic.moves == length &&
                try_candidate(miner, candidates[i].mistake, candidates[i].tactic))
                return true;
    return false;
}

// Empties the square of the piece at `at` in a FEN.
static void take_off(const char *fen, char *at) {
    char *start = at > fen && isdigit((unsigned char)at[-1]) ? at - 1 : at;
    char *end = isdigit((unsigned char)at[1]) ? at + 2 : at + 1;
    *start = (char)('1' + (start < at ? *start - '0' : 0) + (end > at + 1 ? at[1] - '0' : 0));
    memmove(start + 1, end, strlen(end) + 1);
}

// Takes about half of the pieces, the same from both sides, and nearly always the queens. On a full board,
// quiet moves and pawns seldom decide anything.
static void thin_out(char *fen, uint64_t *random) {
    for (const char *kind = "qqqqrrbbnnpppppppp"; *kind; kind++) {
        if (next_random(random) % 2)
            continue;
        for (const char *letter = (char[]){*kind, (char)toupper(*kind), '\0'}; *letter; letter++) {
            char *places[8];
            size_t count = 0;
            for (char *at = fen; *at != ' '; at++)
                if (*at == *letter)
                    places[count++] = at;
            if (count > 0)
                take_off(fen, places[next_random(random) % count]);
        }
    }
}

// The side that is ahead plays worse, so that the game stays close and goes on giving puzzles.
static void play_game(Miner *miner) {
    Puzzle start;
    snprintf(start.fen, sizeof start.fen, "%s", orrery_rules_text(miner->rules, ORRERY_RULES_START_FEN));
    if (wants(miner, THEME_QUIET) || wants(miner, THEME_PROMOTION))
        thin_out(start.fen, &miner->random);
    // On the sphere, a gap in the back rank can leave a king in check.
    if (orrery_position_new(&miner->position, miner->rules, start.fen, NULL) != ORRERY_OK)
        return;
    miner->key_count = 0;
    int next_look = FIRST_LOOK;
    for (int ply = 0; ply < MAX_PLIES && orrery_position_standing(miner->position) == ORRERY_ONGOING; ply++) {
        const orrery_search_info *choice =
            run_search(miner->engine, miner->position, (orrery_search_options){.nodes = PLAYING_NODES});
        orrery_move move = choice->move;
        int lead = knight_percent(miner->position, choice->score);
        if (abs(lead) >= DECIDED || count_pieces(&miner->position->now) < FEWEST_PIECES)
            break;
        if (ply >= next_look && -lead <= MOST_AHEAD_TO_MATE && look_for_mistake(miner, -lead))
            next_look = ply + PLIES_BETWEEN_PUZZLES;
        if (ply < OPENING_PLIES || lead >= COMFORTABLE_LEAD) {
            orrery_search_options weak = {.level = WEAK_LEVEL, .seed = next_random(&miner->random)};
            move = run_search(miner->engine, miner->position, weak)->move;
        }
        orrery_position_make(miner->position, move);
    }
    orrery_position_free(miner->position);
}

int main(int argc, char **argv) {
    require(argc == 4 || argc == 5, "usage: find_puzzles GAME GAMES SEED [THEME]");
    long games = strtol(argv[2], NULL, 10);
    require(games > 0, "GAMES must be a positive number");
    orrery_rules *rules = rules_named(argv[1]);
    Miner miner = {.rules = rules, .engine = small_engine(), .random = scramble(strtoull(argv[3], NULL, 10))};
    require(argc == 4 || read_themes(&miner.wanted, argv[4]), "there is no such theme");
    while (games-- > 0)
        play_game(&miner);
    orrery_engine_free(miner.engine);
    orrery_rules_free(rules);
    return 0;
}
