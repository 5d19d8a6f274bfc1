// Why a piece cannot make an ordinary move, whatever then happens to its king.
#include "notation/explain/illegal_move.h"

#include "base/text.h"
#include "rules/names.h"
#include "rules/route.h"

static orrery_reason out_of_reach(const Attempt *attempt, const char *rule) {
    return fault_at(attempt, ORRERY_REASON_OUT_OF_REACH, attempt->landing, "%s cannot reach %s: %s",
                    piece_name(attempt->position, attempt->from).text, square_name(attempt->landing).text,
                    rule);
}

static orrery_reason find_own_piece_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    Piece there = position->piece_on[attempt->landing];
    if (!there || colour_of(there) != position->turn)
        return NO_FAULT;
    return fault_at(attempt, ORRERY_REASON_OWN_PIECE, attempt->landing, "your own %s is on %s",
                    role_name(role_of(there)), cell_name(position->rules, attempt->landing).text);
}

// A position forgets a double step that cannot legally be taken, so the capture is tried as if it could be.
static orrery_reason find_unsafe_en_passant(const Attempt *attempt) {
    Position after = *attempt->position;
    Cell king = after.king[after.turn];
    after.state.en_passant = (int16_t)attempt->landing;
    Undo undo;
    after.rules->kernel->make(&after, encode_move(attempt->from, attempt->landing, EN_PASSANT, 0), &undo);
    return fault_of_attack(attempt, ORRERY_REASON_EXPOSES_KING, &after, king, "after en passant, ",
                           "would check your king");
}

static orrery_reason find_pawn_capture_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    if (position->piece_on[attempt->landing])
        return find_own_piece_fault(attempt);
    Cell behind = position->state.en_passant;
    bool on_its_square = behind != NO_CELL && square_of(behind) == square_of(attempt->landing);
    if (on_its_square && en_passant_level(position) == level_of(attempt->from))
        return NO_FAULT;
    if (on_its_square)
        return fault_at(attempt, ORRERY_REASON_NOTHING_TO_CAPTURE, attempt->landing,
                        "this en passant is played on level %c, where the pawn %s",
                        level_letter(en_passant_level(position)),
                        position->rules->en_passant_on_departure ? "made its double step" : "ended");

    bool beside_pawn =
        rank_for(position->turn, rank_of(attempt->from)) == 4 &&
        position->piece_on[attempt->landing - forward(position->turn)] == make_piece(!position->turn, PAWN);
    orrery_reason fault = beside_pawn ? find_unsafe_en_passant(attempt) : NO_FAULT;
    if (fault != NO_FAULT)
        return fault;
    return fault_at(attempt, ORRERY_REASON_NOTHING_TO_CAPTURE, attempt->landing,
                    "a pawn moves diagonally only to capture, and %s is empty%s",
                    cell_name(position->rules, attempt->landing).text,
                    beside_pawn ? "; en passant must come straight after the double step" : "");
}

static orrery_reason find_pawn_fault(const Attempt *attempt) {
    const Position *position = attempt->position;
    Colour us = position->turn;
    if (position->rules->geometry.pawn_attacks[us][square_of(attempt->from)] & bit(attempt->landing))
        return find_pawn_capture_fault(attempt);
    Cell next = attempt->from + forward(us);
    bool two_steps = attempt->landing == next + forward(us);
    if (two_steps && rank_for(us, rank_of(attempt->from)) != 1)
        return out_of_reach(attempt, "a pawn steps two squares only on its first move");
    if (!two_steps && attempt->landing != next)
        return out_of_reach(attempt, "a pawn steps straight ahead, and captures one square diagonally ahead");
    Cell blocker = position->piece_on[next] ? next : attempt->landing;
    if (!position->piece_on[blocker])
        return NO_FAULT;
    return fault_at(attempt, ORRERY_REASON_BLOCKED, blocker, "%s is in the way, and a pawn %s",
                    piece_name(position, blocker).text,
                    blocker == attempt->landing ? "does not capture straight ahead" : "cannot jump");
}

static orrery_reason blocked(const Attempt *attempt, Role role) {
    const Position *position = attempt->position;
    Route routes[MAX_ROUTES];
    size_t ways = trace_routes(routes, position->rules, role, attempt->from, square_of(attempt->landing), 0);
    Cell blockers[MAX_ROUTES];
    size_t count = 0;
    Bitboard seen = 0;
    for (size_t way = 0; way < ways; way++) {
        const Cell *cell = &routes[way].cells[1];
        while (!position->piece_on[*cell])
            cell++;
        if (!(seen & bit(*cell)))
            blockers[count++] = *cell;
        seen |= bit(*cell);
    }
    char names[MAX_ROUTES * sizeof(PieceName)];
    Text text = text_into(names, sizeof names);
    for (size_t i = 0; i < count; i++)
        text_format(&text, "%s%s", list_separator(i, count, " and "), piece_name(position, blockers[i]).text);
    report_add(attempt->report,
               (orrery_note){.reason = ORRERY_REASON_BLOCKED, .cells = blockers, .cell_count = count},
               "%s block%s the %s's %s to %s", names, count == 1 ? "s" : "", role_name(role),
               ways == 1 ? "way" : "ways", square_name(attempt->landing).text);
    return ORRERY_REASON_BLOCKED;
}

orrery_reason find_path_fault(const Attempt *attempt) {
    static const char *const HOW[ROLES] = {
        [KNIGHT] = "a knight goes two squares straight and one to the side",
        [BISHOP] = "a bishop moves along diagonals",
        [ROOK] = "a rook moves along ranks and files",
        [QUEEN] = "a queen moves along ranks, files and diagonals",
        [KING] = "a king takes one step",
    };
    const Position *position = attempt->position;
    const Rules *rules = position->rules;
    Piece piece = position->piece_on[attempt->from];
    Role role = role_of(piece);
    if (attempt->landing == attempt->from)
        return fault_at(attempt, ORRERY_REASON_NO_LAP, attempt->from, "%s must end on another square%s",
                        piece_name(position, attempt->from).text,
                        has_transfers(rules) ? ": there is no transfer without a move"
                                             : " than it starts on");
    if (role == PAWN)
        return find_pawn_fault(attempt);
    if (!(rules->geometry.reach[role][square_of(attempt->from)] & bit(attempt->landing)))
        return out_of_reach(attempt, HOW[role]);
    orrery_reason fault = find_own_piece_fault(attempt);
    Bitboard attacked = rules->kernel->attacks(rules, piece, square_of(attempt->from),
                                               occupied_on(position, level_of(attempt->from)));
    return fault != NO_FAULT || (attacked & bit(attempt->landing)) ? fault : blocked(attempt, role);
}
