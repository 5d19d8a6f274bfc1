#include "replica.h"

#include <string.h>

#define UNTIMED_EXPIRY_MS (180 * DAY_MS)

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

static bool same_options(const RulesetSpec *a, const RulesetSpec *b) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (strcmp(a->options[i], b->options[i]) != 0)
            return false;
    return true;
}

static SharedRuleset *find_ruleset(Rulesets *rulesets, const RulesetSpec *spec) {
    for (SharedRuleset *slot = rulesets->slots; slot < rulesets->slots + MAX_RULESETS; slot++)
        if (slot->rules && strcmp(slot->spec.variant, spec->variant) == 0 && same_options(&slot->spec, spec))
            return slot;
    return NULL;
}

// An empty slot, or else one that no game uses. Rulesets with options cannot take the last few from the plain
// games.
static SharedRuleset *spare_slot(Rulesets *rulesets, const RulesetSpec *spec) {
    enum { KEPT_FOR_PLAIN_GAMES = 4 };
    static const RulesetSpec plain;
    SharedRuleset *spare = NULL;
    for (int i = same_options(spec, &plain) ? 0 : KEPT_FOR_PLAIN_GAMES; i < MAX_RULESETS; i++) {
        if (!rulesets->slots[i].rules)
            return &rulesets->slots[i];
        if (rulesets->slots[i].users == 0)
            spare = &rulesets->slots[i];
    }
    return spare;
}

void rulesets_free(Rulesets *rulesets) {
    for (int i = 0; i < MAX_RULESETS; i++)
        orrery_rules_free(rulesets->slots[i].rules);
}

orrery_game *new_game(Rulesets *rulesets, const Terms *terms, orrery_report *report) {
    const RulesetSpec *spec = &terms->ruleset;
    SharedRuleset *shared = find_ruleset(rulesets, spec);
    orrery_rules *rules = shared ? shared->rules : NULL;
    if (!shared) {
        orrery_setting settings[OPTION_COUNT];
        for (int i = 0; i < OPTION_COUNT; i++)
            settings[i] = (orrery_setting){option_names[i], given(spec->options[i])};
        if (orrery_rules_from_settings(&rules, spec->variant, settings, OPTION_COUNT, report) != ORRERY_OK)
            return NULL;
        shared = spare_slot(rulesets, spec);
        if (shared) {
            orrery_rules_free(shared->rules);
            *shared = (SharedRuleset){.spec = *spec, .rules = rules};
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
    orrery_game_new(&game, rules, &options, report);
    if (!shared)
        orrery_rules_free(rules);
    return game;
}

// Plays the row's moves that the game lacks, and gives it the row's clocks, offer and ending.
static bool catch_up(orrery_game *game, const GameRow *row) {
    StoredMove stored;
    const char *cursor = row_moves_from(row, (int)orrery_game_plies(game));
    while (row_next_move(&cursor, &stored)) {
        orrery_move move;
        if (orrery_move_read(&move, orrery_game_position(game), stored.uci, NULL) != ORRERY_OK ||
            orrery_game_replay(game, move, stored.clock_ms, NULL) != ORRERY_OK)
            return false;
    }
    orrery_game_state state = {.size = sizeof state,
                               .ending = ending_named(row->ending),
                               .winner = row->winner,
                               .draw_offer = row->draw_offer,
                               .clock_ms = {row->clock_ms[0], row->clock_ms[1]}};
    return orrery_game_plies(game) == (size_t)row->ply &&
           orrery_game_restore(game, &state, row->since, NULL) == ORRERY_OK;
}

orrery_game *replay_row(Rulesets *rulesets, const GameRow *row) {
    orrery_game *game = new_game(rulesets, &row->terms, NULL);
    if (game && catch_up(game, row))
        return game;
    orrery_game_free(game);
    return NULL;
}

bool replica_update(Replica *replica, Rulesets *rulesets, const GameRow *row) {
    if (replica->game && catch_up(replica->game, row))
        return true;
    replica_forget(replica);
    replica->game = replay_row(rulesets, row);
    replica->ruleset = replica->game ? find_ruleset(rulesets, &row->terms.ruleset) : NULL;
    if (replica->ruleset)
        replica->ruleset->users++;
    return replica->game;
}

void replica_forget(Replica *replica) {
    if (replica->ruleset)
        replica->ruleset->users--;
    orrery_game_free(replica->game);
    *replica = (Replica){0};
}

static void end_row(GameRow *row) {
    row->status = GAME_OVER;
    row->ticking = row->draw_offer = row->takeback = ORRERY_NOBODY;
    row->players[ORRERY_WHITE].offers = row->players[ORRERY_BLACK].offers = 0;
    row->client_hash = (Token){0};
    *row->claimable = '\0';
}

void row_take_state(GameRow *row, const orrery_game *game, int64_t time) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, game);
    const orrery_position *position = orrery_game_position(game);
    row->ply = (int)orrery_game_plies(game);
    orrery_position_fen(row->fen, sizeof row->fen, position);
    row->turn = orrery_position_turn(position);
    row->ticking = row->status == GAME_WAITING ? ORRERY_NOBODY : state.ticking;
    memcpy(row->clock_ms, state.clock_ms, sizeof row->clock_ms);
    row->since = time > row->since ? time : row->since;
    SET_TEXT(row->ending, ending_text(state.ending));
    SET_TEXT(row->result, state.result);
    SET_TEXT(row->sentence, state.sentence);
    SET_TEXT(row->claimable, ending_text(state.claimable));
    row->winner = state.winner;
    row->draw_offer = state.draw_offer;
    if (state.ending != ORRERY_ONGOING)
        end_row(row);
}

void row_call_off(GameRow *row, const char *ending, const char *sentence) {
    SET_TEXT(row->ending, ending);
    SET_TEXT(row->sentence, sentence);
    end_row(row);
}

void row_set_due(GameRow *row, bool begins_turn, int64_t expiry_ms) {
    if (row->status == GAME_PLAYING && row->terms.first_move_ms)
        expiry_ms = row->terms.first_move_ms;
    if (row->status == GAME_OVER)
        row->due = 0;
    else if (row->ticking != ORRERY_NOBODY)
        row->due = row->since + row->clock_ms[row->ticking];
    else if (begins_turn)
        row->due = row->since + (row->ply < 2 ? expiry_ms : UNTIMED_EXPIRY_MS);
}

// As the library spells them, so that equal terms look equal.
static void respell(Terms *terms, const orrery_position *start) {
    const orrery_rules *rules = orrery_position_rules(start);
    SET_TEXT(terms->ruleset.variant, orrery_rules_text(rules, ORRERY_RULES_NAME));
    for (int i = 0; i < OPTION_COUNT; i++)
        if (*terms->ruleset.options[i])
            SET_TEXT(terms->ruleset.options[i], orrery_rules_option(rules, option_names[i]));
    if (*terms->fen)
        orrery_position_fen(terms->fen, sizeof terms->fen, start);
}

bool row_set_up(GameRow *row, Rulesets *rulesets, int64_t time, orrery_report *report) {
    orrery_game *game = new_game(rulesets, &row->terms, report);
    if (!game)
        return false;
    respell(&row->terms, orrery_game_position(game));
    row->asked_colour = row->takeback = row->rematch = ORRERY_NOBODY;
    row_take_state(row, game, time);
    orrery_game_free(game);
    return true;
}
