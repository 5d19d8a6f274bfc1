// Seeded random games of orthodox chess, with the FEN and the legal moves compared with Stockfish's at every
// ply.
#include "process.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 40, MAX_PLIES = 160, MAX_MOVES = 256, MOVE_SIZE = 6 };

typedef enum { ORDINARY, CASTLING, EN_PASSANT, PROMOTION, KIND_COUNT } MoveKind;

// What an engine says of a position.
typedef struct {
    char fen[128];
    char moves[MAX_MOVES][MOVE_SIZE];
    size_t count;
} View;

static int compare_moves(const void *left, const void *right) {
    return strcmp(left, right);
}

static void ask(View *view, Dialogue *engine, const char *history) {
    say(engine, "position startpos moves%s\nd\ngo perft 1", history);
    snprintf(view->fen, sizeof view->fen, "%s", hear_after(engine, "Fen: "));
    view->count = 0;
    for (const char *line; !starts_with(line = hear(engine), "Nodes searched");) {
        int length = (int)strcspn(line, ":");
        if (length < MOVE_SIZE && strcmp(line + length, ": 1") == 0) {
            assert_true(view->count < MAX_MOVES);
            snprintf(view->moves[view->count++], MOVE_SIZE, "%.*s", length, line);
        }
    }
    qsort(view->moves, view->count, MOVE_SIZE, compare_moves);
}

// In lower case, or 0 for an empty square.
static int piece_on(const char *fen, const char *square) {
    int skip = ('8' - square[1]) * 8 + (square[0] - 'a');
    for (;; fen++) {
        bool empty = isdigit((unsigned char)*fen);
        if (*fen != '/')
            skip -= empty ? *fen - '0' : 1;
        if (skip < 0)
            return empty ? 0 : tolower((unsigned char)*fen);
    }
}

static MoveKind kind_of(const View *view, const char *move) {
    int piece = piece_on(view->fen, move), files = abs(move[2] - move[0]);
    if (piece == 'k' && files == 2)
        return CASTLING;
    if (piece == 'p' && files == 1 && !piece_on(view->fen, move + 2))
        return EN_PASSANT;
    return move[4] ? PROMOTION : ORDINARY;
}

// Stockfish may show the square although the capture would expose the king.
static void drop_unusable_en_passant(View *view) {
    for (size_t i = 0; i < view->count; i++)
        if (kind_of(view, view->moves[i]) == EN_PASSANT)
            return;
    char *field = view->fen;
    for (int spaces = 0; spaces < 3; field++)
        spaces += *field == ' ';
    if (*field != '-') {
        *field = '-';
        memmove(field + 1, field + 2, strlen(field + 2) + 1);
    }
}

static void assert_same(const View *ours, const View *theirs, const char *history) {
    bool same = strcmp(ours->fen, theirs->fen) == 0 && ours->count == theirs->count;
    for (size_t i = 0; same && i < ours->count; i++)
        same = strcmp(ours->moves[i], theirs->moves[i]) == 0;
    if (!same)
        fail_msg("after%s\nOrrery has %zu moves in %s\nStockfish has %zu in %s", history, ours->count,
                 ours->fen, theirs->count, theirs->fen);
}

static size_t random_below(uint64_t *seed, size_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (*seed >> 33) % bound;
}

// Several draws, ended early by a special move: an even choice would seldom castle or take en passant.
static const char *choose_move(const View *view, uint64_t *seed) {
    const char *move = NULL;
    for (int draw = 0; draw < 16 && (!move || kind_of(view, move) == ORDINARY); draw++)
        move = view->moves[random_below(seed, view->count)];
    return move;
}

static void compare_game(size_t played[KIND_COUNT], Dialogue *orrery, Dialogue *stockfish, uint64_t seed) {
    char history[MAX_PLIES * MOVE_SIZE + 1] = "";
    size_t length = 0;
    for (int ply = 0; ply < MAX_PLIES; ply++) {
        View ours, theirs;
        ask(&ours, orrery, history);
        ask(&theirs, stockfish, history);
        drop_unusable_en_passant(&theirs);
        assert_same(&ours, &theirs, history);
        if (theirs.count == 0)
            return;
        const char *move = choose_move(&theirs, &seed);
        played[kind_of(&theirs, move)]++;
        length += (size_t)snprintf(history + length, sizeof history - length, " %s", move);
    }
}

static void random_games_agree_move_for_move(void **state) {
    (void)state;
    Dialogue orrery, stockfish;
    dialogue_open(&orrery, ORRERY);
    dialogue_open(&stockfish, STOCKFISH);
    size_t played[KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= GAMES; seed++)
        compare_game(played, &orrery, &stockfish, seed);
    dialogue_close(&orrery);
    dialogue_close(&stockfish);

    for (int kind = 0; kind < KIND_COUNT; kind++)
        assert_true(played[kind] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_games_agree_move_for_move)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
