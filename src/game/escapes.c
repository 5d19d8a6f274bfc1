// The moves that look like a way out of a checkmate or a stalemate, and why each fails.
#include "game/rulings.h"
#include "rules/route.h"

#include <orrery/referee.h>

enum { NO_ESCAPE = -1 };

typedef struct {
    Position position;
    int level; // the king's, of which the next two are squares
    Bitboard checkers;
    Bitboard between; // on any route of a check
    orrery_report *report;
    orrery_escape_visitor *visit;
    void *context;
} Mate;

static void note_check(const orrery_route *route, void *context) {
    Mate *mate = context;
    mate->checkers |= bit(route->cells[0]);
    for (size_t i = 1; i + 1 < route->length; i++)
        mate->between |= bit(route->cells[i]);
}

static bool leaves_check(orrery_reason fault) {
    return fault == ORRERY_REASON_STILL_IN_CHECK || fault == ORRERY_REASON_EXPOSES_KING ||
           fault == ORRERY_REASON_INTO_CHECK || fault == ORRERY_REASON_UNSAFE_STEPPING_CELL;
}

static int kind_of_king_move(const Attempt *attempt, orrery_reason fault) {
    bool stays = attempt->to_level == level_of(attempt->from);
    if (is_castling(attempt))
        return stays && fault == ORRERY_REASON_CASTLING_CHECK ? ORRERY_ESCAPE_CASTLING : NO_ESCAPE;
    if (stays)
        return leaves_check(fault) || fault == ORRERY_REASON_OWN_PIECE ? ORRERY_ESCAPE_KING_STEP : NO_ESCAPE;
    return leaves_check(fault) || fault == ORRERY_REASON_TRANSFER_OCCUPIED ? ORRERY_ESCAPE_KING_TRANSFER
                                                                           : NO_ESCAPE;
}

static bool takes_checker(const Mate *mate, const Attempt *attempt, orrery_reason fault) {
    const Position *position = &mate->position;
    Cell behind = position->state.en_passant;
    if (!is_en_passant(attempt))
        return leaves_check(fault) && level_of(attempt->from) == mate->level &&
               (mate->checkers & bit(attempt->landing));
    // From the wrong level too, since players differ on which is the right one.
    bool wrong_level =
        fault == ORRERY_REASON_NOTHING_TO_CAPTURE && attempt->to_level == level_of(attempt->from);
    return (leaves_check(fault) || wrong_level) && behind != NO_CELL &&
           bit(behind) == bit(attempt->landing) && level_of(behind) == mate->level &&
           (mate->checkers & bit(behind - forward(position->turn)));
}

static int kind_of(const Mate *mate, const Attempt *attempt) {
    orrery_reason fault = find_fault(attempt);
    if (attempt->from == mate->position.king[mate->position.turn])
        return kind_of_king_move(attempt, fault);
    if (!mate->checkers)
        return leaves_check(fault) || fault == ORRERY_REASON_MUST_TRANSFER ? ORRERY_ESCAPE_PINNED : NO_ESCAPE;
    if (takes_checker(mate, attempt, fault))
        return ORRERY_ESCAPE_CAPTURE;
    if (attempt->to_level != mate->level)
        return NO_ESCAPE;
    if ((mate->checkers & bit(attempt->landing)) && fault == ORRERY_REASON_TRANSFER_OCCUPIED)
        return ORRERY_ESCAPE_CAPTURE;
    bool arrives = leaves_check(fault) || fault == ORRERY_REASON_CANNOT_TRANSFER;
    return arrives && (mate->between & bit(attempt->landing)) ? ORRERY_ESCAPE_BLOCK : NO_ESCAPE;
}

// False if memory has run out.
static bool show_escape(const Mate *mate, Attempt attempt, orrery_escape_kind kind) {
    const Position *position = &mate->position;
    report_clear(mate->report);
    attempt.report = mate->report;
    find_fault(&attempt);
    Route routes[MAX_ROUTES];
    trace_routes(routes, position->rules, role_of(position->piece_on[attempt.from]), attempt.from,
                 square_of(attempt.landing), occupied_on(position, level_of(attempt.from)));
    orrery_route route = public_route(routes, cell_at(attempt.to_level, square_of(attempt.landing)));
    orrery_escape escape = {kind, &route, orrery_report_note(mate->report, 0)};
    if (escape.why_not)
        mate->visit(&escape, mate->context);
    return escape.why_not;
}

static bool try_piece(const Mate *mate, Cell from) {
    for (Square square = 0; square < 64; square++) {
        for (int level = 0; level < mate->position.rules->variant->levels; level++) {
            Attempt attempt = {.position = &mate->position,
                               .from = from,
                               .landing = cell_at(level_of(from), square),
                               .to_level = level};
            int kind = kind_of(mate, &attempt);
            if (kind != NO_ESCAPE && !show_escape(mate, attempt, (orrery_escape_kind)kind))
                return false;
        }
    }
    return true;
}

orrery_status orrery_referee_escapes(const orrery_position *position, Cell double_step,
                                     orrery_escape_visitor *visit, void *context) {
    const Position *now = &position->now;
    if (!visit || has_legal_move(now))
        return ORRERY_OK;
    Mate mate = {.position = position_with_double_step(position, double_step),
                 .level = level_of(now->king[now->turn]),
                 .visit = visit,
                 .context = context};
    orrery_check_routes(position, note_check, &mate);
    bool has_memory = orrery_report_new(&mate.report) == ORRERY_OK;
    for (Cell from = 0; has_memory && is_cell(now->rules, from); from++)
        if (now->piece_on[from] && colour_of(now->piece_on[from]) == now->turn)
            has_memory = try_piece(&mate, from);
    orrery_report_free(mate.report);
    return has_memory ? ORRERY_OK : ORRERY_NO_MEMORY;
}
