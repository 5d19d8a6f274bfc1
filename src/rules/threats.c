#include "rules/history.h"
#include "rules/names.h"

#include <limits.h>
#include <orrery/threats.h>

enum {
    PAWN_VALUE = 100,
    EXCHANGE_PLIES = 6,
    // After the opponent's capture. An odd number gives the mover the last word, so doubt means no warning.
    COUNTERPLAY_PLIES = 3,
    MATED = INT_MAX,
};

static int value_of(const Position *position, Piece piece) {
    return position->rules->variant->piece_values[role_of(piece)];
}

int orrery_piece_value(const Rules *rules, char piece) {
    return rules->variant->piece_values[role_of(read_piece(piece))];
}

static int gain_of(const Position *position, Move move) {
    Role promotion = move_promotion(move);
    return value_of(position, captured_by(position, move)) +
           (promotion ? position->rules->variant->piece_values[promotion] - PAWN_VALUE : 0);
}

static Position after(const Position *position, Move move) {
    Position next = *position;
    Undo undo;
    next.rules->kernel->make(&next, move, &undo);
    return next;
}

static bool is_mated(const Position *position) {
    return in_check(position) && !has_legal_move(position);
}

static Move mating_move(const Position *position) {
    Move moves[MAX_MOVES];
    for (size_t i = 0, count = legal_moves(moves, position); i < count; i++) {
        Position next = after(position, moves[i]);
        if (is_mated(&next))
            return moves[i];
    }
    return NO_MOVE;
}

static bool can_gain(const Position *position, int wanted, int plies, Cell only);

// Whether a capture is still worth `wanted` after the replies. With `is_exchange`, those only take the piece
// that has just moved, on whichever level it ends.
static bool gains(const Position *position, Move move, int wanted, int plies, bool is_exchange) {
    int spare = gain_of(position, move) - wanted;
    if (spare < 0)
        return false;
    Position next = after(position, move);
    return !can_gain(&next, spare + 1, plies, is_exchange ? move_to(move) : NO_CELL);
}

// `wanted` is above zero. Unless `only` is NO_CELL, only the piece there may be captured.
static bool can_gain(const Position *position, int wanted, int plies, Cell only) {
    Move moves[MAX_MOVES];
    for (size_t i = 0, count = plies > 0 ? legal_moves(moves, position) : 0; i < count; i++)
        if ((only == NO_CELL || capture_cell(position, moves[i]) == only) &&
            gains(position, moves[i], wanted, plies - 1, only != NO_CELL))
            return true;
    return false;
}

// A side that is in check cannot recapture, so with the turn passed its guards are counted, not tried.
static bool wins_against_guards(const Position *position, Move move) {
    Position next = after(position, move);
    bool guarded = attackers_of(&next, move_to(move), next.turn);
    return gain_of(position, move) > (guarded ? value_of(&next, next.piece_on[move_to(move)]) : 0);
}

static size_t tell(orrery_threat threat, orrery_threat_visitor *visit, void *context) {
    if (visit)
        visit(&threat, context);
    return 1;
}

size_t orrery_position_threats(const orrery_position *handle, orrery_colour side,
                               orrery_threat_visitor *visit, void *context) {
    if (side != ORRERY_WHITE && side != ORRERY_BLACK)
        return 0;
    Position position = with_turn_of(handle, (Colour)side);
    bool is_checking = position.turn != handle->now.turn && in_check(&handle->now);
    Move moves[MAX_MOVES];
    size_t told = 0;
    for (size_t i = 0, count = legal_moves(moves, &position); i < count; i++) {
        Move move = moves[i];
        if (takes_king(&position, move))
            continue;
        if (captured_by(&position, move)) {
            bool wins = is_checking ? wins_against_guards(&position, move)
                                    : gains(&position, move, 1, EXCHANGE_PLIES, true);
            orrery_threat_kind kind = wins ? ORRERY_THREAT_WINNING_CAPTURE : ORRERY_THREAT_CAPTURE;
            told += tell((orrery_threat){kind, move, capture_cell(&position, move)}, visit, context);
        }
        if (move_to(move) != move_landing(move)) {
            Position next = after(&position, move);
            bool checks = level_of(move_to(move)) == level_of(next.king[next.turn]) &&
                          attackers_of(&next, next.king[next.turn], position.turn) & bit(move_to(move));
            orrery_threat_kind kind = checks ? ORRERY_THREAT_CHECKING_ARRIVAL : ORRERY_THREAT_ARRIVAL;
            told += tell((orrery_threat){kind, move, move_to(move)}, visit, context);
        }
    }
    return told;
}

typedef struct {
    Move reply;
    int loss; // the value of the piece that the reply captures, or MATED, or 0 without a reply
} Refutation;

static Refutation refute(const Position *before, Move move) {
    Position position = after(before, move);
    Refutation worst = {mating_move(&position), MATED};
    if (worst.reply != NO_MOVE)
        return worst;
    worst.loss = 0;
    int wanted = gain_of(before, move) + PAWN_VALUE + 1;
    Move replies[MAX_MOVES];
    for (size_t i = 0, count = legal_moves(replies, &position); i < count; i++) {
        int loss = value_of(&position, captured_by(&position, replies[i]));
        if (loss <= PAWN_VALUE || loss <= worst.loss ||
            !gains(&position, replies[i], wanted, COUNTERPLAY_PLIES, false))
            continue;
        // A piece that is given up for a mate is not lost.
        Position next = after(&position, replies[i]);
        if (mating_move(&next) == NO_MOVE)
            worst = (Refutation){replies[i], loss};
    }
    return worst;
}

Move orrery_move_refutation(const orrery_position *handle, Move move) {
    const Position *position = &handle->now;
    if (!is_legal(position, move))
        return NO_MOVE;
    Refutation found = refute(position, move);
    Move others[MAX_MOVES];
    for (size_t i = 0, count = found.loss ? legal_moves(others, position) : 0; i < count; i++)
        if (refute(position, others[i]).loss < found.loss)
            return found.reply;
    return NO_MOVE;
}
