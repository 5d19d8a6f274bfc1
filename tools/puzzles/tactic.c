#include "tactic.h"

#include "engine/score.h"

enum { MOST_MOVES = 5, MOST_POSITIONS = 1500, PIECE = 300, MORE_THAN_ANY_MATERIAL = 100000 };

typedef struct {
    Position position;
    int positions_left;
} TacticSearch;

static void enter(TacticSearch *search, Move move, Undo *undo) {
    search->positions_left--;
    search->position.rules->kernel->make(&search->position, move, undo);
}

static void leave(TacticSearch *search, const Undo *undo) {
    search->position.rules->kernel->unmake(&search->position, undo);
}

// Whether one of the moves gains `need`, even if the piece is then taken.
static bool can_capture_enough(TacticSearch *search, const Move *moves, size_t count, int need) {
    Position *position = &search->position;
    bool can = false;
    for (size_t i = 0; i < count && !can && need < MORE_THAN_ANY_MATERIAL / 2; i++) {
        int gain = material_gain(position, moves[i]);
        if (gain == 0 || gain < need)
            continue;
        Undo undo;
        enter(search, moves[i], &undo);
        Cell cell = move_to(moves[i]);
        can = gain - role_value(role_of(position->piece_on[cell])) >= need ||
              !attackers_of(position, cell, position->turn);
        leave(search, &undo);
    }
    return can;
}

// Whether the piece that has just come to `cell` attacks two pieces other than pawns.
static bool forks(const Position *position, Cell cell) {
    int level = level_of(cell);
    int victims = 0;
    for (Role role = KNIGHT; role <= QUEEN; role++)
        for (Bitboard left = pieces_on(position, level, position->turn, role); left;)
            victims += attackers_of(position, cell_at(level, pop_square(&left)), !position->turn) >>
                           square_of(cell) &
                       1;
    return victims > 1;
}

static bool may_check(const Position *position, Move move) {
    const Geometry *geometry = &position->rules->geometry;
    Cell king = position->king[!position->turn];
    Cell from = move_from(move);
    Role role = role_of(position->piece_on[from]);
    bool uncovers =
        level_of(from) == level_of(king) && geometry->directions[square_of(king)][square_of(from)];
    return uncovers ||
           (level_of(move_to(move)) == level_of(king) &&
            (role == PAWN || geometry->reach[role][square_of(king)] >> square_of(move_to(move)) & 1));
}

// The greatest capture is the likeliest refutation.
static void put_capture_first(Move *replies, int count, const Position *position) {
    for (int i = 0, most = 0; i < count; i++) {
        int gain = material_gain(position, replies[i]);
        if (gain > most) {
            Move first = replies[0];
            replies[0] = replies[i];
            replies[i] = first;
            most = gain;
        }
    }
}

// `move` has just been made.
static bool is_tried(const Position *position, Move move, int gain, Breadth breadth) {
    bool is_check = in_check(position);
    if (breadth == QUIET)
        return !is_check && gain == 0;
    if (breadth == DISCOVERIES)
        return is_check && (attackers_of(position, position->king[position->turn], !position->turn) &
                            ~bit(move_to(move)));
    return is_check || (breadth == FORCING && (gain > 0 || forks(position, move_to(move))));
}

static bool can_win(TacticSearch *search, int need, int checks);

// Whether the move wins against every reply, with up to `checks` more checks.
static bool move_wins(TacticSearch *search, Move move, int need, int checks, Breadth breadth) {
    Position *position = &search->position;
    int gain = material_gain(position, move);
    Undo undo;
    enter(search, move, &undo);
    bool is_check = in_check(position);
    bool wins = false;
    if (is_tried(position, move, gain, breadth)) {
        Move replies[MAX_MOVES];
        int count = (int)legal_moves(replies, position);
        put_capture_first(replies, count, position);
        wins = count > 0 || is_check;
        for (int i = 0; i < count && wins; i++) {
            Undo reply_undo;
            int loss = material_gain(position, replies[i]);
            enter(search, replies[i], &reply_undo);
            // There is nearly always some check against a quiet move. Whether it helps is for the engine to
            // say.
            wins = (breadth == QUIET && loss == 0 && in_check(position)) ||
                   can_win(search, need - gain + loss, is_check || breadth == QUIET ? checks : 0);
            leave(search, &reply_undo);
        }
    }
    leave(search, &undo);
    return wins;
}

static bool can_win(TacticSearch *search, int need, int checks) {
    Move moves[MAX_MOVES];
    size_t count = legal_moves(moves, &search->position);
    bool can = can_capture_enough(search, moves, count, need);
    for (size_t i = 0; i < count && !can && checks > 0 && search->positions_left > 0; i++)
        can = may_check(&search->position, moves[i]) && move_wins(search, moves[i], need, checks - 1, CHECKS);
    return can;
}

// `last_move` is 1 where a capture has to follow the last check.
static Tactic find_tactic(const Position *position, Breadth breadth, int need, int last_move) {
    TacticSearch search = {*position, MOST_POSITIONS};
    Move moves[MAX_MOVES];
    size_t count = legal_moves(moves, position);
    Tactic tactic = {NO_MOVE, 0};
    if (can_capture_enough(&search, moves, count, need))
        return tactic;
    int most_checks = breadth == QUIET ? 1 - last_move : MOST_MOVES - 1 - last_move;
    for (size_t i = 0; i < count; i++) {
        if (((breadth == CHECKS || breadth == DISCOVERIES) && !may_check(position, moves[i])) ||
            !move_wins(&search, moves[i], need, most_checks, breadth))
            continue;
        if (tactic.first != NO_MOVE)
            return (Tactic){NO_MOVE, 0};
        tactic.first = moves[i];
    }
    int checks = 0;
    search.positions_left = MOST_POSITIONS;
    while (tactic.first != NO_MOVE && checks < most_checks &&
           !move_wins(&search, tactic.first, need, checks, breadth))
        checks++;
    tactic.moves = 1 + checks + last_move;
    return tactic;
}

Tactic find_mate(const Position *position, Breadth breadth) {
    return find_tactic(position, breadth, MORE_THAN_ANY_MATERIAL, 0);
}

Tactic find_gain(const Position *position, Breadth breadth) {
    return find_tactic(position, breadth, PIECE, 1);
}
