// A move, a check and a route in words.
#include "rules/arguments.h"
#include "rules/history.h"
#include "rules/names.h"
#include "rules/route.h"

#include <orrery/notation.h>

typedef struct {
    size_t skip;
    unsigned crossings;
} ChosenRoute;

static void choose_route(const orrery_route *route, void *context) {
    ChosenRoute *chosen = context;
    if (chosen->skip-- == 0)
        chosen->crossings = route->crossings;
}

orrery_status orrery_move_message(orrery_message **out, const orrery_position *position, Move move) {
    orrery_move_info info = {.size = sizeof info};
    orrery_status status = orrery_move_describe(&info, position, move);
    if (status != ORRERY_OK)
        return status;
    // In castling only the rook, whose route comes second, can cross an edge.
    bool castles = info.rook_from != NO_CELL;
    ChosenRoute route = {.skip = castles};
    orrery_move_routes(position, move, choose_route, &route);

    MessageId id = MSG_narration_move;
    Argument detail = {0};
    if (castles) {
        id = MSG_narration_castling;
        detail = square_argument("rookSquare", info.rook_from);
    } else if (move_kind(move) == EN_PASSANT) {
        id = MSG_narration_en_passant;
        detail = square_argument("capturedSquare", info.captured_on);
    } else if (info.captured) {
        id = MSG_narration_capture;
        detail = role_argument("captured", read_role(info.captured));
    }
    const char *transfer = info.to == info.landing ? "none" : info.to < info.landing ? "up" : "down";
    const char *promotion = info.promotion ? role_name(move_promotion(move)) : "none";
    return new_message(
        out,
        MESSAGE(id, side_argument(colour_of(read_piece(info.piece))),
                PIECE_ARGUMENTS(&position->now, info.from), square_argument("square", info.landing),
                way_argument("way", route.crossings),
                text_argument("promotion", ORRERY_ARGUMENT_ROLE, promotion),
                keyword_argument("transfer", transfer),
                level_argument(has_transfers(position->now.rules) ? level_of(info.to) : NO_LEVEL), detail));
}

typedef struct {
    Cell cell;
    int routes;
    unsigned crossings; // of the shortest
} Checker;

typedef struct {
    Checker items[MAX_PIECES];
    size_t count;
} Checkers;

static void count_check(const orrery_route *route, void *context) {
    Checkers *checkers = context;
    size_t i = 0;
    while (i < checkers->count && checkers->items[i].cell != route->cells[0])
        i++;
    if (i == checkers->count)
        checkers->items[checkers->count++] = (Checker){route->cells[0], 0, route->crossings};
    checkers->items[i].routes++;
}

#define CHECKER_ARGUMENTS(position, checker, suffix)                                                         \
    NAMED_PIECE_ARGUMENTS(position, (checker).cell, "piece" suffix, "cell" suffix),                          \
        number_argument("routes" suffix, (checker).routes), way_argument("way" suffix, (checker).crossings)

orrery_status orrery_check_message(orrery_message **out, const orrery_position *position) {
    const Position *now = &position->now;
    Checkers checkers = {0};
    if (orrery_check_routes(position, count_check, &checkers) == 0) {
        *out = NULL;
        return ORRERY_OK;
    }
    Argument check = keyword_argument("check", has_legal_move(now) ? "check" : "mate");
    if (checkers.count == 1)
        return new_message(
            out, MESSAGE(MSG_narration_check, check, CHECKER_ARGUMENTS(now, checkers.items[0], "")));
    if (checkers.count == 2)
        return new_message(out, MESSAGE(MSG_narration_check_by_two, check,
                                        CHECKER_ARGUMENTS(now, checkers.items[0], ""),
                                        CHECKER_ARGUMENTS(now, checkers.items[1], "2")));
    List cells = {0};
    for (size_t i = 0; i < checkers.count; i++)
        list_add(&cells, cell_name(now->rules, checkers.items[i].cell).text);
    return new_message(out, MESSAGE(MSG_narration_check_by_many, check, LIST_ARGUMENTS(cells)));
}

orrery_status orrery_route_message(orrery_message **out, const orrery_route *route) {
    if (route->crossings)
        return new_message(out, MESSAGE(way_message(route->crossings)));
    *out = NULL;
    return ORRERY_OK;
}
