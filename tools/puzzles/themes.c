#include "themes.h"

#include <ctype.h>
#include <string.h>

enum { LEAST_SACRIFICE = 2, MOST_ATTACKERS = 16 };

static const char *const NAMES[THEMES] = {
    "pole",   "seam",   "two-routes", "star", "arrival",   "mate-1",    "mate-2", "mate-3",
    "mate-4", "mate-5", "material",   "fork", "sacrifice", "discovery", "quiet",  "promotion",
};

const char *theme_name(Theme theme) {
    return NAMES[theme];
}

bool read_themes(unsigned *out, const char *names) {
    for (*out = 0; *names; names += *names == ' ') {
        size_t length = strcspn(names, " ");
        Theme theme = 0;
        while (theme < THEMES &&
               (strlen(NAMES[theme]) != length || strncmp(NAMES[theme], names, length) != 0))
            theme++;
        if (theme == THEMES)
            return false;
        *out |= 1U << theme;
        names += length;
    }
    return true;
}

static unsigned when(bool condition, Theme theme) {
    return (unsigned)condition << theme;
}

typedef struct {
    orrery_cell mover;
    int all, by_mover, over_a_pole, round_the_seam;
} RouteCounts;

static void count_route(const orrery_route *route, void *context) {
    RouteCounts *counts = context;
    counts->all++;
    counts->by_mover += route->cells[0] == counts->mover;
    counts->over_a_pole += (route->crossings & (ORRERY_CROSSES_NORTH_POLE | ORRERY_CROSSES_SOUTH_POLE)) != 0;
    counts->round_the_seam += (route->crossings & ORRERY_CROSSES_SEAM) != 0;
}

// A crossing counts only if no route does without it.
static unsigned crossing_themes(RouteCounts counts) {
    return when(counts.all > 0 && counts.over_a_pole == counts.all, THEME_POLE) |
           when(counts.all > 0 && counts.round_the_seam == counts.all, THEME_SEAM);
}

// How many enemy pieces other than pawns the piece on `cell` attacks, once it has moved there.
static int count_victims(const orrery_position *position, orrery_cell cell) {
    orrery_colour side = orrery_position_turn(position) == ORRERY_WHITE ? ORRERY_BLACK : ORRERY_WHITE;
    int victims = 0;
    for (orrery_cell target = cell / 64 * 64; target / 64 == cell / 64; target++) {
        char piece = orrery_position_piece(position, target);
        if (!piece || tolower(piece) == 'p' || (isupper(piece) != 0) == (side == ORRERY_WHITE))
            continue;
        orrery_cell attackers[MOST_ATTACKERS];
        for (size_t i = orrery_position_attackers(attackers, MOST_ATTACKERS, position, target, side);
             i-- > 0;)
            victims += attackers[i] == cell;
    }
    return victims;
}

// Whether the piece that has just moved attacks what the solver's next move takes with it.
static bool goes_on_to_capture(orrery_position *position, const Puzzle *puzzle, int ply, orrery_cell cell) {
    if (ply + 2 >= puzzle->move_count)
        return false;
    orrery_cell reply_ends = move_info(position, puzzle->moves[ply + 1]).to;
    orrery_position_make(position, puzzle->moves[ply + 1]);
    orrery_move_info next = move_info(position, puzzle->moves[ply + 2]);
    orrery_position_unmake(position);
    return next.from == cell && next.captured && next.captured_on != reply_ends;
}

// Makes the solver's move of this ply, and says what it shows.
static unsigned step_themes(orrery_position *position, const Puzzle *puzzle, int ply) {
    orrery_move move = puzzle->moves[ply];
    orrery_move_info info = move_info(position, move);
    RouteCounts ways = {.mover = info.from};
    orrery_move_routes(position, move, count_route, &ways);

    // A transfer is no theme where another would do as well, and a first move goes to level B without a star.
    bool transfers = info.to != info.landing && (ply + 1 < puzzle->move_count || puzzle->equal_count == 0);
    bool by_star = (orrery_rules_marks(orrery_position_rules(position), info.landing) & ORRERY_MARK_STAR) &&
                   !(orrery_position_unmoved(position, info.from) && info.to / 64 == 1);

    orrery_position_make(position, move);
    RouteCounts checks = {.mover = info.to};
    orrery_check_routes(position, count_route, &checks);
    bool captures_next = goes_on_to_capture(position, puzzle, ply, info.to);
    return crossing_themes(ways) | crossing_themes(checks) | when(checks.by_mover > 1, THEME_TWO_ROUTES) |
           when(transfers && by_star, THEME_STAR) |
           when(transfers && (checks.by_mover > 0 || captures_next), THEME_ARRIVAL) |
           when(captures_next && has_theme(puzzle, THEME_MATERIAL) && count_victims(position, info.to) > 1,
                THEME_FORK) |
           when(checks.all > checks.by_mover && info.rook_from == ORRERY_NO_CELL, THEME_DISCOVERY) |
           when(ply == 1 && checks.all == 0 && !info.captured && !info.promotion, THEME_QUIET) |
           when(info.promotion, THEME_PROMOTION);
}

unsigned find_themes(const Puzzle *puzzle, const orrery_rules *rules) {
    Puzzle tagged = *puzzle;
    orrery_position *position = puzzle_position(puzzle, rules, puzzle->move_count);
    bool mates = orrery_position_standing(position) == ORRERY_CHECKMATE;
    tagged.themes = when(true, mates ? THEME_MATE_1 + puzzle->move_count / 2 - 1 : THEME_MATERIAL);
    for (int ply = puzzle->move_count; ply > 1; ply--)
        orrery_position_unmake(position);

    orrery_colour solver = orrery_position_turn(position);
    int lead = material_lead(position, solver);
    for (int ply = 1; ply < puzzle->move_count; ply += 2) {
        tagged.themes |= when(material_lead(position, solver) <= lead - LEAST_SACRIFICE, THEME_SACRIFICE);
        tagged.themes |= step_themes(position, &tagged, ply);
        if (ply + 1 < puzzle->move_count)
            orrery_position_make(position, puzzle->moves[ply + 1]);
    }
    orrery_position_free(position);
    return tagged.themes;
}
