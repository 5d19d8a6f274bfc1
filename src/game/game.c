#include "game/game.h"

#include "base/memory.h"
#include "base/report.h"
#include "game/standing.h"
#include "rules/arguments.h"
#include "rules/history.h"

#include <stdlib.h>

#define YEAR_MS ((int64_t)366 * 24 * 60 * 60 * 1000)

static void end_game(orrery_game *game, orrery_ending ending, orrery_colour winner) {
    game->ending = ending;
    game->winner = winner;
    game->claimable = ORRERY_ONGOING;
    game->draw_offer = ORRERY_NOBODY;
}

static Colour mover(const orrery_game *game) {
    return game->position->now.turn;
}

static void update_ending(orrery_game *game) {
    orrery_ending standing = orrery_position_standing(game->position);
    if (standing != ORRERY_ONGOING && !needs_claim(standing)) {
        end_game(game, standing, standing == ORRERY_CHECKMATE ? !mover(game) : ORRERY_NOBODY);
        return;
    }
    if (game->max_plies > 0 && game->position->plies >= game->max_plies) {
        end_game(game, ORRERY_TOO_LONG, ORRERY_NOBODY);
        return;
    }
    game->ending = ORRERY_ONGOING;
    game->winner = ORRERY_NOBODY;
    game->claimable = standing;
}

static void begin_turn(orrery_game *game) {
    game->turn_began_with_ms = game->clock_ms[mover(game)];
    update_ending(game);
}

static bool is_ticking(const orrery_game *game) {
    static const size_t FREE_PLIES[] = {
        [ORRERY_FROM_FIRST_MOVE] = 1, [ORRERY_ONCE_BOTH_MOVED] = 2, [ORRERY_EACH_MOVE] = 0};
    return game->initial_ms > 0 && game->ending == ORRERY_ONGOING &&
           game->position->plies >= FREE_PLIES[game->timing];
}

static orrery_colour winner_by_default(const orrery_game *game, Colour side) {
    return can_ever_mate(&game->position->now, side) ? (orrery_colour)side : ORRERY_NOBODY;
}

orrery_status orrery_game_new(orrery_game **out, const Rules *rules, const orrery_game_options *options,
                              orrery_report *report) {
    report_clear(report);
    orrery_game_options given;
    if (!read_sized(&given, sizeof given, options))
        return unsized_options(report);
    if (given.clock_ms < 0 || given.clock_ms > YEAR_MS || given.increment_ms < 0 ||
        given.increment_ms > YEAR_MS)
        return refuse(report, ORRERY_INVALID, ORRERY_REASON_SETTING, MSG_game_bad_clock);
    if ((unsigned)given.timing > ORRERY_EACH_MOVE)
        return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_SETTING, MSG_game_bad_timing);
    if (given.timing == ORRERY_EACH_MOVE && given.increment_ms > 0)
        return refuse(report, ORRERY_INVALID, ORRERY_REASON_SETTING, MSG_game_bad_increment);
    orrery_game *game = calloc(1, sizeof *game);
    if (!game)
        return out_of_memory(report);
    orrery_status status = orrery_position_new(&game->position, rules, given.fen, report);
    if (status != ORRERY_OK) {
        free(game);
        return status;
    }
    game->start = game->position->now;
    game->initial_ms = game->clock_ms[WHITE] = game->clock_ms[BLACK] = given.clock_ms;
    game->increment_ms = given.increment_ms;
    game->timing = given.timing;
    game->clock_comments = given.clock_comments;
    game->max_plies = given.max_plies;
    game->draw_offer = ORRERY_NOBODY;
    game->now = INT64_MIN;
    begin_turn(game);
    *out = game;
    return ORRERY_OK;
}

void orrery_game_free(orrery_game *game) {
    if (!game)
        return;
    orrery_position_free(game->position);
    free_tags(&game->tags);
    free(game->plies);
    free(game);
}

const orrery_position *orrery_game_position(const orrery_game *game) {
    return game->position;
}

size_t orrery_game_plies(const orrery_game *game) {
    return game->position->plies;
}

Move orrery_game_move(const orrery_game *game, size_t ply) {
    return ply < game->position->plies ? game->position->past[ply].move : NO_MOVE;
}

const char *orrery_game_san(const orrery_game *game, size_t ply) {
    return ply < game->position->plies ? game->plies[ply].san.text : NULL;
}

void orrery_game_tick(orrery_game *game, int64_t now) {
    if (now <= game->now)
        return;
    uint64_t passed = (uint64_t)now - (uint64_t)game->now;
    bool first_time = game->now == INT64_MIN && game->position->plies == 0;
    game->now = now;
    if (first_time || !is_ticking(game))
        return;
    int64_t *clock = &game->clock_ms[mover(game)];
    *clock = passed < (uint64_t)*clock ? *clock - (int64_t)passed : 0;
    if (*clock == 0)
        end_game(game, ORRERY_TIMEOUT, winner_by_default(game, !mover(game)));
}

// What every move and action begins with.
static orrery_status require_ongoing(orrery_game *game, int64_t now, orrery_report *report) {
    report_clear(report);
    orrery_game_tick(game, now);
    if (game->ending == ORRERY_ONGOING)
        return ORRERY_OK;
    orrery_message *ending = NULL;
    if (report && orrery_ending_message(&ending, game->ending, game->winner) == ORRERY_OK)
        report_add(report, (orrery_note){.reason = ORRERY_REASON_GAME_OVER},
                   MESSAGE(MSG_game_over, cause_argument(ending)));
    orrery_message_free(ending);
    return ORRERY_ILLEGAL;
}

orrery_status orrery_game_play(orrery_game *game, Move move, int64_t now, orrery_report *report) {
    orrery_status status = require_ongoing(game, now, report);
    if (status != ORRERY_OK)
        return status;
    if (!is_legal(&game->position->now, move))
        return refuse(report, ORRERY_ILLEGAL, ORRERY_REASON_OTHER, MSG_illegal_move);
    Colour us = mover(game);
    size_t index = game->position->plies;
    int64_t left = game->timing == ORRERY_EACH_MOVE
                       ? game->initial_ms
                       : game->clock_ms[us] + (is_ticking(game) ? game->increment_ms : 0);
    Ply ply = {san_of(&game->position->now, move), {game->clock_ms[WHITE], game->clock_ms[BLACK]}, left};
    ply.clock_ms[us] = game->turn_began_with_ms;
    if (!RESERVE(game->plies, game->capacity, index + 1) ||
        orrery_position_make(game->position, move) != ORRERY_OK)
        return out_of_memory(report);
    game->plies[index] = ply;
    game->clock_ms[us] = left;
    if (game->draw_offer != (orrery_colour)us)
        game->draw_offer = ORRERY_NOBODY;
    begin_turn(game);
    return ORRERY_OK;
}

orrery_status orrery_game_play_and_claim(orrery_game *game, Move move, int64_t now, orrery_report *report) {
    orrery_status status = orrery_game_play(game, move, now, report);
    if (status == ORRERY_OK && game->claimable != ORRERY_ONGOING)
        end_game(game, game->claimable, ORRERY_NOBODY);
    return status;
}

// Increments can take a clock past a year, but it must stay far from overflowing.
static bool is_clock_time(int64_t clock_ms) {
    return clock_ms >= 0 && clock_ms <= INT64_MAX / 2;
}

orrery_status orrery_game_replay(orrery_game *game, Move move, int64_t clock_ms, orrery_report *report) {
    report_clear(report);
    if (!is_clock_time(clock_ms))
        return refuse(report, ORRERY_INVALID, ORRERY_REASON_SETTING, MSG_game_bad_time);
    Colour us = mover(game);
    orrery_status status = orrery_game_play(game, move, game->now, report);
    if (status == ORRERY_OK)
        game->clock_ms[us] = game->plies[game->position->plies - 1].left_ms = clock_ms;
    return status;
}

orrery_status orrery_game_restore(orrery_game *game, const orrery_game_state *state, int64_t now,
                                  orrery_report *report) {
    report_clear(report);
    orrery_game_state given;
    if (!state || !read_sized(&given, sizeof given, state))
        return unsized_options(report);
    if (!ending_sentence(given.ending, given.winner) || given.draw_offer < ORRERY_NOBODY ||
        given.draw_offer > ORRERY_BLACK || !is_clock_time(given.clock_ms[WHITE]) ||
        !is_clock_time(given.clock_ms[BLACK]))
        return refuse(report, ORRERY_INVALID, ORRERY_REASON_SETTING, MSG_game_bad_state);
    game->clock_ms[WHITE] = given.clock_ms[WHITE];
    game->clock_ms[BLACK] = given.clock_ms[BLACK];
    game->draw_offer = given.draw_offer;
    game->now = now;
    update_ending(game);
    if (game->ending == ORRERY_ONGOING && given.ending != ORRERY_ONGOING)
        end_game(game, given.ending, given.winner);
    return ORRERY_OK;
}

bool orrery_game_undo(orrery_game *game, int64_t now) {
    if (orrery_position_unmake(game->position) == NO_MOVE)
        return false;
    const Ply *ply = &game->plies[game->position->plies];
    game->clock_ms[WHITE] = ply->clock_ms[WHITE];
    game->clock_ms[BLACK] = ply->clock_ms[BLACK];
    game->now = now > game->now ? now : game->now;
    game->draw_offer = ORRERY_NOBODY;
    begin_turn(game);
    return true;
}

static orrery_status answer_offer(orrery_game *game, orrery_colour player, bool accepts,
                                  orrery_report *report) {
    if (game->draw_offer != !player)
        return refuse(report, ORRERY_ILLEGAL, ORRERY_REASON_OTHER, MSG_game_no_draw_offer,
                      side_argument(!player));
    game->draw_offer = ORRERY_NOBODY;
    if (accepts)
        end_game(game, ORRERY_AGREEMENT, ORRERY_NOBODY);
    return ORRERY_OK;
}

orrery_status orrery_game_act(orrery_game *game, orrery_colour player, orrery_action action, int64_t now,
                              orrery_report *report) {
    orrery_status status = require_ongoing(game, now, report);
    if (status != ORRERY_OK)
        return status;
    if (player != ORRERY_WHITE && player != ORRERY_BLACK)
        return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_game_bad_player);
    switch (action) {
    case ORRERY_RESIGN:
        end_game(game, ORRERY_RESIGNATION, !player);
        return ORRERY_OK;
    case ORRERY_OFFER_DRAW:
        if (game->draw_offer == !player)
            return answer_offer(game, player, true, report);
        game->draw_offer = player;
        return ORRERY_OK;
    case ORRERY_ACCEPT_DRAW:
    case ORRERY_DECLINE_DRAW:
        return answer_offer(game, player, action == ORRERY_ACCEPT_DRAW, report);
    case ORRERY_CLAIM_DRAW:
        if (game->claimable == ORRERY_ONGOING)
            return refuse(report, ORRERY_ILLEGAL, ORRERY_REASON_OTHER, MSG_game_no_draw_to_claim);
        end_game(game, game->claimable, ORRERY_NOBODY);
        return ORRERY_OK;
    case ORRERY_CLAIM_ABANDONED_WIN:
        end_game(game, ORRERY_ABANDONMENT, winner_by_default(game, (Colour)player));
        return ORRERY_OK;
    case ORRERY_CLAIM_ABANDONED_DRAW:
        end_game(game, ORRERY_ABANDONMENT, ORRERY_NOBODY);
        return ORRERY_OK;
    }
    return refuse(report, ORRERY_BAD_ARGUMENT, ORRERY_REASON_OTHER, MSG_game_bad_action);
}

orrery_status orrery_game_describe(orrery_game_state *out, const orrery_game *game) {
    orrery_game_state state = {
        .ending = game->ending,
        .winner = game->winner,
        .result = result_token(game->ending, game->winner),
        .sentence = ending_sentence(game->ending, game->winner),
        .claimable = game->claimable,
        .draw_offer = game->draw_offer,
        .ticking = is_ticking(game) ? mover(game) : ORRERY_NOBODY,
        .clock_ms = {game->clock_ms[WHITE], game->clock_ms[BLACK]},
    };
    return write_sized(out, &state, sizeof state) ? ORRERY_OK : ORRERY_BAD_ARGUMENT;
}
