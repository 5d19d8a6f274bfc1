// Usage: self_play GAME GAMES NODES SEED [NETWORK]
// Plays the engine against itself from random openings, and prints a line for each quiet position: the result
// and the search's score, both for White, and the FEN. NETWORK is a file, or - for the
// hand-made evaluation; without it the engine plays as it is shipped.
#include "base/random.h"
#include "common.h"
#include "engine/score.h"
#include "notation/fen.h"
#include "rules/history.h"
#include "rules/setup.h"

#include <orrery/orrery.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IMBALANCE = 250, LEAST_OPENING = 4, MOST_OPENING = 9, MOST_OPENING_LEAD = 450, MAX_PLIES = 300 };

// Games are cut short once the result is plain, or nothing has happened for long.
enum { DECIDED_SCORE = 1200, DECIDED_PLIES = 4, LEVEL_SCORE = 12, LEVEL_PLIES = 16, STALE_PLIES = 60 };

typedef struct {
    int score;
    char fen[FEN_SIZE];
} ScoredFen;

const char TOOL_NAME[] = "self_play";

static orrery_game_state state_of(const orrery_game *game) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, game);
    return state;
}

static bool is_over(const orrery_game *game) {
    orrery_game_state state = state_of(game);
    return state.ending != ORRERY_ONGOING || state.claimable != ORRERY_ONGOING ||
           orrery_game_plies(game) >= MAX_PLIES ||
           orrery_game_position(game)->now.state.halfmove_clock >= STALE_PLIES;
}

// Takes up to three pieces from each side, of roughly equal worth. Even games seldom show what a queen is
// worth against two rooks, or a knight against a bishop.
static bool try_unbalanced_start(Text *fen, const Position *start, uint64_t *random) {
    Setup setup = {.unmoved = start->state.unmoved, .en_passant = NO_CELL, .move_number = 1};
    memcpy(setup.piece_on, start->piece_on, sizeof setup.piece_on);
    int balance = 0;
    for (Colour side = WHITE; side <= BLACK; side++) {
        for (uint64_t left = next_random(random) % 4; left > 0;) {
            Piece *piece = &setup.piece_on[next_random(random) % MAX_CELLS];
            bool spared = role_of(*piece) == KING || (role_of(*piece) == PAWN && next_random(random) % 2);
            if (!*piece || colour_of(*piece) != side || spared)
                continue;
            balance += (side == WHITE ? -1 : 1) * role_value(role_of(*piece));
            *piece = NO_PIECE;
            left--;
        }
    }
    Position position;
    if (abs(balance) > MOST_IMBALANCE || validate_setup(&position, start->rules, &setup, NULL) != ORRERY_OK)
        return false;
    write_fen(fen, &position);
    return true;
}

static orrery_game *new_game(const Rules *rules, uint64_t *random) {
    Position start;
    char fen[FEN_SIZE];
    Text text = text_into(fen, sizeof fen);
    require(read_fen(&start, rules, rules->variant->start_fen, NULL) == ORRERY_OK,
            "the game has no valid start");
    bool is_unbalanced = next_random(random) % 3 == 0;
    while (is_unbalanced && !try_unbalanced_start(&text, &start, random))
        continue;
    orrery_game *game = NULL;
    orrery_game_options options = {.size = sizeof options, .fen = is_unbalanced ? fen : NULL};
    require(orrery_game_new(&game, rules, &options, NULL) == ORRERY_OK, "out of memory");
    return game;
}

static void play_at_random(orrery_game *game, uint64_t *random) {
    Move moves[MAX_MOVES];
    size_t count = orrery_position_moves(moves, MAX_MOVES, orrery_game_position(game));
    orrery_game_play(game, moves[next_random(random) % count], 0, NULL);
}

// A search ends with the first iteration that passes the budget, since one that is cut short is wasted.
enum { HARD_LIMIT_FACTOR = 6 };

typedef struct {
    uint64_t nodes;
    bool is_spent;
} Budget;

static void note_iteration(const orrery_search_info *info, void *context) {
    Budget *budget = context;
    budget->is_spent = info->nodes >= budget->nodes;
}

static bool is_spent(void *context) {
    return ((const Budget *)context)->is_spent;
}

enum { NO_RESULT = -1 };

// Returns White's result: 0, 1 for a draw, or 2. An opening that decides the game is not played on.
static int play_game(ScoredFen *samples, size_t *count, orrery_game *game, orrery_engine *engine,
                     const orrery_search_options *limits, uint64_t *random) {
    size_t opening = LEAST_OPENING + next_random(random) % (MOST_OPENING - LEAST_OPENING + 1);
    while (orrery_game_plies(game) < opening && !is_over(game))
        play_at_random(game, random);
    for (int decided = 0, level = 0; !is_over(game);) {
        const orrery_position *position = orrery_game_position(game);
        ((Budget *)limits->context)->is_spent = false;
        orrery_engine_start(engine, position, limits);
        orrery_engine_run(engine, 0);
        const orrery_search_info *info = orrery_engine_info(engine);
        int score = position->now.turn == WHITE ? info->score : -info->score;
        if (orrery_game_plies(game) == opening && abs(score) > MOST_OPENING_LEAD)
            return NO_RESULT;
        level = abs(score) <= LEVEL_SCORE && orrery_game_plies(game) > STALE_PLIES ? level + 1 : 0;
        if (level == LEVEL_PLIES)
            return 1;
        decided = abs(score) >= DECIDED_SCORE ? decided + 1 : 0;
        if (decided == DECIDED_PLIES)
            return score > 0 ? 2 : 0;
        if (!decided && info->depth > 1 && !in_check(&position->now) &&
            !material_gain(&position->now, info->move)) {
            samples[*count].score = score;
            orrery_position_fen(samples[*count].fen, sizeof samples->fen, position);
            ++*count;
        }
        orrery_game_play(game, info->move, 0, NULL);
    }
    orrery_colour winner = state_of(game).winner;
    return winner == ORRERY_NOBODY ? 1 : winner == ORRERY_WHITE ? 2 : 0;
}

static void load_network(orrery_engine *engine, const char *path) {
    static uint8_t bytes[ORRERY_MAX_NETWORK_BYTES];
    FILE *file = fopen(path, "rb");
    require(file, "the network cannot be opened");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    require(orrery_engine_load_network(engine, bytes, size, NULL) == ORRERY_OK,
            "that is not a sound network");
}

int main(int argc, char **argv) {
    require(argc == 5 || argc == 6, "usage: self_play GAME GAMES NODES SEED [NETWORK]");
    uint64_t games = strtoull(argv[2], NULL, 10);
    uint64_t nodes = strtoull(argv[3], NULL, 10);
    uint64_t random = scramble(strtoull(argv[4], NULL, 10));
    require(games > 0 && nodes > 0, "GAMES and NODES must be positive numbers");
    orrery_rules *rules = rules_named(argv[1]);
    orrery_engine *engine = engine_with_hash(1);
    Budget budget = {.nodes = nodes};
    orrery_search_options limits = {.size = sizeof limits,
                                    .nodes = HARD_LIMIT_FACTOR * nodes,
                                    .on_progress = note_iteration,
                                    .should_stop = is_spent,
                                    .context = &budget,
                                    .hand_made = argc == 6 && strcmp(argv[5], "-") == 0};
    if (argc == 6 && !limits.hand_made)
        load_network(engine, argv[5]);

    static ScoredFen samples[MAX_PLIES];
    int results[3] = {0};
    for (uint64_t played = 0; played < games;) {
        orrery_game *game = new_game(rules, &random);
        size_t count = 0;
        int result = play_game(samples, &count, game, engine, &limits, &random);
        for (size_t i = 0; i < count; i++)
            printf("%.1f\t%d\t%s\n", result / 2.0, samples[i].score, samples[i].fen);
        if (result != NO_RESULT) {
            results[result]++;
            played++;
        }
        orrery_game_free(game);
    }
    fprintf(stderr, "%s: White won %d, drew %d and lost %d\n", argv[1], results[2], results[1], results[0]);
    orrery_engine_free(engine);
    orrery_rules_free(rules);
    require(fflush(stdout) == 0 && !ferror(stdout), "the positions could not be written");
    return 0;
}
