#include "engine_game.h"

#include "base/random.h"
#include "engine/score.h"
#include "notation/fen.h"
#include "rules/history.h"
#include "rules/setup.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IMBALANCE = 250, LEAST_OPENING = 4, MOST_OPENING = 9, MOST_OPENING_LEAD = 450 };
enum { DECIDED_PLIES = 4, LEVEL_SCORE = 12, LEVEL_PLIES = 16, STALE_PLIES = 60 };

// For how many plies running the search has found the game decided, or level.
typedef struct {
    int decided;
    int level;
} Adjudication;

// `score` is the search's, for White.
static int adjudicate(Adjudication *adjudication, const orrery_game *game, int score) {
    bool is_level = abs(score) <= LEVEL_SCORE && orrery_game_plies(game) > STALE_PLIES;
    adjudication->level = is_level ? adjudication->level + 1 : 0;
    adjudication->decided = abs(score) >= DECIDED_SCORE ? adjudication->decided + 1 : 0;
    if (adjudication->decided == DECIDED_PLIES)
        return score > 0 ? WIN : LOSS;
    return adjudication->level == LEVEL_PLIES ? DRAW : NO_RESULT;
}

// By the rules, or because nothing has happened for long.
static int result_of(const orrery_game *game) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, game);
    if (state.winner != ORRERY_NOBODY)
        return state.winner == ORRERY_WHITE ? WIN : LOSS;
    bool is_over = state.ending != ORRERY_ONGOING || state.claimable != ORRERY_ONGOING ||
                   orrery_game_plies(game) >= MAX_PLIES ||
                   orrery_game_position(game)->now.state.halfmove_clock >= STALE_PLIES;
    return is_over ? DRAW : NO_RESULT;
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
    Position start = start_position(rules);
    char fen[FEN_SIZE];
    Text text = text_into(fen, sizeof fen);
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

orrery_game *random_opening(const Rules *rules, uint64_t *random) {
    for (;;) {
        orrery_game *game = new_game(rules, random);
        size_t plies = LEAST_OPENING + next_random(random) % (MOST_OPENING - LEAST_OPENING + 1);
        while (orrery_game_plies(game) < plies && result_of(game) == NO_RESULT)
            play_at_random(game, random);
        if (result_of(game) == NO_RESULT)
            return game;
        orrery_game_free(game);
    }
}

int play_out(orrery_game *game, Player *player, void *context) {
    size_t opening = orrery_game_plies(game);
    Adjudication adjudication = {0};
    while (result_of(game) == NO_RESULT) {
        const orrery_position *position = orrery_game_position(game);
        const orrery_search_info *info = player(position, context);
        if (orrery_game_plies(game) == opening && abs(info->score) > MOST_OPENING_LEAD)
            return NO_RESULT;
        int result =
            adjudicate(&adjudication, game, position->now.turn == WHITE ? info->score : -info->score);
        if (result != NO_RESULT)
            return result;
        orrery_game_play(game, info->move, 0, NULL);
    }
    return result_of(game);
}
