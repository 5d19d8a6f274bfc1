#include "server/hall/arbiter.h"

#include <string.h>

// The protocol and the store have no word for a game that goes on.
static const char *ending_text(orrery_ending ending) {
    return ending == ORRERY_ONGOING ? "" : orrery_ending_name(ending);
}

// To the library, a game that was called off goes on.
static orrery_ending ending_named(const char *name) {
    for (orrery_ending ending = ORRERY_ONGOING; orrery_ending_name(ending); ending++)
        if (strcmp(ending_text(ending), name) == 0)
            return ending;
    return ORRERY_ONGOING;
}

static const char *given(const char *text) {
    return *text ? text : NULL;
}

static bool same_edition(const Edition *a, const Edition *b) {
    return strcmp(a->variant, b->variant) == 0 && strcmp(a->stars, b->stars) == 0 &&
           strcmp(a->king_squares, b->king_squares) == 0 && strcmp(a->en_passant, b->en_passant) == 0;
}

static Ruleset *find_ruleset(Hall *hall, const Edition *edition) {
    for (Ruleset *ruleset = hall->rulesets; ruleset < hall->rulesets + MAX_RULESETS; ruleset++)
        if (ruleset->rules && same_edition(&ruleset->edition, edition))
            return ruleset;
    return NULL;
}

// An empty place, or else one that no room uses. Space's settings cannot take the last few from the plain
// games.
static Ruleset *spare_ruleset(Hall *hall, const Edition *edition) {
    enum { KEPT_FOR_PLAIN_GAMES = 4 };
    bool plain = !*edition->stars && !*edition->king_squares && !*edition->en_passant;
    Ruleset *spare = NULL;
    for (int i = plain ? 0 : KEPT_FOR_PLAIN_GAMES; i < MAX_RULESETS; i++) {
        if (!hall->rulesets[i].rules)
            return &hall->rulesets[i];
        if (hall->rulesets[i].users == 0)
            spare = &hall->rulesets[i];
    }
    return spare;
}

orrery_game *arbiter_new_game(Hall *hall, const Terms *terms) {
    const Edition *edition = &terms->edition;
    Ruleset *shared = find_ruleset(hall, edition);
    orrery_rules *rules = shared ? shared->rules : NULL;
    if (!shared) {
        orrery_rules_options settings = {.size = sizeof settings,
                                         .variant = edition->variant,
                                         .stars = given(edition->stars),
                                         .king_squares = given(edition->king_squares),
                                         .en_passant = given(edition->en_passant)};
        if (orrery_rules_new(&rules, &settings, hall->report) != ORRERY_OK)
            return NULL;
        shared = spare_ruleset(hall, edition);
        if (shared) {
            orrery_rules_free(shared->rules);
            *shared = (Ruleset){.edition = *edition, .rules = rules};
        }
    }
    orrery_game_options options = {
        .size = sizeof options,
        .fen = given(terms->fen),
        .clock_ms = terms->days ? terms->days * DAY_MS : terms->initial_ms,
        .increment_ms = terms->increment_ms,
        .timing = terms->days ? ORRERY_EACH_MOVE : ORRERY_ONCE_BOTH_MOVED,
        .clock_comments = !terms->days,
        .max_plies = MAX_GAME_PLIES,
    };
    orrery_game *game = NULL;
    orrery_game_new(&game, rules, &options, hall->report);
    if (!shared)
        orrery_rules_free(rules);
    return game;
}

static bool restore(orrery_game *game, const Sheet *sheet) {
    orrery_game_state state = {.size = sizeof state,
                               .ending = ending_named(sheet->ending),
                               .winner = sheet->winner,
                               .draw_offer = sheet->draw_offer,
                               .clock_ms = {sheet->clock_ms[0], sheet->clock_ms[1]}};
    return orrery_game_restore(game, &state, sheet->since, NULL) == ORRERY_OK;
}

orrery_game *arbiter_replay(Hall *hall, const Sheet *sheet) {
    orrery_game *game = arbiter_new_game(hall, &sheet->terms);
    if (!game)
        return NULL;
    SheetMove stored;
    for (const char *cursor = sheet_moves_from(sheet, 0); sheet_next_move(&cursor, &stored);) {
        orrery_move move;
        if (orrery_move_read(&move, orrery_game_position(game), stored.uci, NULL) != ORRERY_OK ||
            orrery_game_replay(game, move, stored.clock_ms, NULL) != ORRERY_OK)
            break;
    }
    if (orrery_game_plies(game) == (size_t)sheet->ply && restore(game, sheet))
        return game;
    orrery_game_free(game);
    return NULL;
}

bool arbiter_recall(Room *room) {
    if (room->game)
        return restore(room->game, &room->sheet);
    room->game = arbiter_replay(room->hall, &room->sheet);
    if (!room->game)
        return false;
    room->ruleset = find_ruleset(room->hall, &room->sheet.terms.edition);
    if (room->ruleset)
        room->ruleset->users++;
    return true;
}

void arbiter_forget(Room *room) {
    if (room->ruleset)
        room->ruleset->users--;
    orrery_game_free(room->game);
    room->game = NULL;
    room->ruleset = NULL;
}

static void close_sheet(Sheet *sheet) {
    sheet->status = GAME_OVER;
    sheet->ticking = sheet->draw_offer = sheet->takeback = ORRERY_NOBODY;
    sheet->players[ORRERY_WHITE].offers = sheet->players[ORRERY_BLACK].offers = 0;
    sheet->client_hash = (Token){0};
    *sheet->claimable = '\0';
}

void arbiter_write(Sheet *sheet, const orrery_game *game, int64_t time) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, game);
    const orrery_position *position = orrery_game_position(game);
    sheet->ply = (int)orrery_game_plies(game);
    orrery_position_fen(sheet->fen, sizeof sheet->fen, position);
    sheet->turn = orrery_position_turn(position);
    sheet->ticking = sheet->status == GAME_WAITING ? ORRERY_NOBODY : state.ticking;
    memcpy(sheet->clock_ms, state.clock_ms, sizeof sheet->clock_ms);
    sheet->since = time > sheet->since ? time : sheet->since;
    SET_TEXT(sheet->ending, ending_text(state.ending));
    SET_TEXT(sheet->result, state.result);
    SET_TEXT(sheet->sentence, state.sentence);
    SET_TEXT(sheet->claimable, ending_text(state.claimable));
    sheet->winner = state.winner;
    sheet->draw_offer = state.draw_offer;
    if (state.ending != ORRERY_ONGOING)
        close_sheet(sheet);
}

void arbiter_call_off(Sheet *sheet, const char *ending, const char *sentence) {
    SET_TEXT(sheet->ending, ending);
    SET_TEXT(sheet->sentence, sentence);
    close_sheet(sheet);
}
