#include "game.h"

#include "support/names.h"
#include "support/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Three moves each, so that a score which one more ply would overturn ends nothing.
enum { AGREEING_PLIES = 6 };

// The arrays are by colour. The clocks are kept here, because a game's own are the same for both players.
typedef struct {
    const MatchSettings *settings;
    orrery_game *game;
    uint64_t index;
    Player *players[2];
    PlayerTotals *totals[2];
    int64_t clocks_us[2];
    int agreeing_plies;
    orrery_colour leader;
    bool cancelled;
} MatchGame;

static orrery_colour other(orrery_colour colour) {
    return colour == ORRERY_WHITE ? ORRERY_BLACK : ORRERY_WHITE;
}

static orrery_game_state state_of(const MatchGame *current) {
    orrery_game_state state = {.size = sizeof state};
    must_succeed(orrery_game_describe(&state, current->game));
    return state;
}

static bool goes_on(const MatchGame *current) {
    return !current->cancelled && state_of(current).ending == ORRERY_ONGOING;
}

// A value that PGN cannot hold is left out.
static void tag(MatchGame *current, const char *name, const char *value) {
    orrery_game_set_tag(current->game, name, value, NULL);
}

static void act(MatchGame *current, orrery_colour colour, orrery_action action) {
    must_succeed(orrery_game_act(current->game, colour, action, 0, NULL));
}

// The clocks are not the game's, so it cannot see a flag fall. A claim against a player who has left gets the
// same ruling: a win, or a draw if the claimant could never mate.
static void end_by_default(MatchGame *current, orrery_colour claimant, orrery_ending ending) {
    act(current, claimant, ORRERY_CLAIM_ABANDONED_WIN);
    orrery_game_state state = state_of(current);
    state.ending = ending;
    must_succeed(orrery_game_restore(current->game, &state, 0, NULL));
}

static void forfeit(MatchGame *current, orrery_colour colour, Fault fault, const char *move) {
    static const char *const descriptions[FAULT_COUNT] = {"lost on time", "crashed", "hung",
                                                          "played the illegal move "};
    static const char *const terminations[FAULT_COUNT] = {"time forfeit", "abandoned", "abandoned",
                                                          "rules infraction"};
    end_by_default(current, other(colour), fault == FAULT_TIME ? ORRERY_TIMEOUT : ORRERY_ABANDONMENT);
    bool drawn = state_of(current).winner == ORRERY_NOBODY;

    char fen[FEN_TEXT_SIZE];
    char sentence[256];
    orrery_position_fen(fen, sizeof fen, orrery_game_position(current->game));
    snprintf(sentence, sizeof sentence, "%.100s %s%s%s", current->players[colour]->config->name,
             drawn && fault == FAULT_TIME ? "ran out of time" : descriptions[fault], move,
             drawn ? " (a draw, as the opponent could never mate)" : "");
    flockfile(stderr);
    erase_progress();
    complain("game %" PRIu64 ": %s in %s", current->index + 1, sentence, fen);
    funlockfile(stderr);

    tag(current, "Termination", terminations[fault]);
    tag(current, "TerminationDetails", sentence);
    current->totals[colour]->faults[fault]++;
    player_kill(current->players[colour]);
}

static bool answered(MatchGame *current, orrery_colour colour, ChildStatus status) {
    if (status == CHILD_CANCELLED)
        current->cancelled = true;
    else if (status != CHILD_OK)
        forfeit(current, colour, status == CHILD_GONE ? FAULT_CRASH : FAULT_HANG, "");
    return status == CHILD_OK;
}

// The library's reader is lenient, but an engine must name its move exactly.
static orrery_move find_move(const orrery_position *position, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    if (orrery_move_read(&move, position, text, NULL) != ORRERY_OK)
        return ORRERY_NO_MOVE;
    return strcmp(uci_name(position, move).text, text) == 0 ? move : ORRERY_NO_MOVE;
}

static ChildStatus ask_for_move(Reply *reply, MatchGame *current, orrery_colour mover) {
    int64_t clocks_ms[2];
    int64_t increments_ms[2];
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        // An opponent without a clock is shown as having the mover's.
        orrery_colour owner = current->players[colour]->config->limit.clock_ms ? colour : mover;
        clocks_ms[colour] = current->clocks_us[owner] / 1000;
        increments_ms[colour] = current->players[owner]->config->limit.increment_ms;
    }
    return player_move(reply, current->players[mover], current->game, clocks_ms, increments_ms);
}

// False if the mover's flag fell.
static bool charge_time(MatchGame *current, orrery_colour mover, int64_t elapsed_us) {
    const Limit *limit = &current->players[mover]->config->limit;
    current->totals[mover]->moves++;
    current->totals[mover]->thinking_us += elapsed_us;
    if (!limit->clock_ms)
        return true;
    bool in_time = elapsed_us <= current->clocks_us[mover];
    current->clocks_us[mover] += limit->increment_ms * 1000 - elapsed_us;
    return in_time;
}

static void track_adjudication(MatchGame *current, orrery_colour mover, int score) {
    int winning = (int)current->settings->winning_score;
    orrery_colour leader = score > 0 ? mover : other(mover);
    if (!winning || abs(score) < winning)
        current->agreeing_plies = 0;
    else
        current->agreeing_plies = leader == current->leader ? current->agreeing_plies + 1 : 1;
    current->leader = leader;
}

static void play_move(MatchGame *current) {
    const orrery_position *position = orrery_game_position(current->game);
    orrery_colour mover = orrery_position_turn(position);
    Reply reply;
    if (!answered(current, mover, ask_for_move(&reply, current, mover)))
        return;
    orrery_move move = find_move(position, reply.move);
    if (!charge_time(current, mover, reply.elapsed_us)) {
        forfeit(current, mover, FAULT_TIME, "");
    } else if (move == ORRERY_NO_MOVE) {
        forfeit(current, mover, FAULT_ILLEGAL, reply.move[0] ? reply.move : "(none)");
    } else {
        must_succeed(orrery_game_play(current->game, move, 0, NULL));
        track_adjudication(current, mover, reply.score);
    }
}

static void take_turn(MatchGame *current) {
    uint64_t max_plies = current->settings->max_plies;
    if (state_of(current).claimable != ORRERY_ONGOING) {
        act(current, ORRERY_WHITE, ORRERY_CLAIM_DRAW);
    } else if (current->agreeing_plies >= AGREEING_PLIES) {
        tag(current, "Termination", "adjudication");
        act(current, other(current->leader), ORRERY_RESIGN);
    } else if (max_plies && orrery_game_plies(current->game) >= max_plies) {
        tag(current, "Termination", "adjudication");
        act(current, ORRERY_WHITE, ORRERY_OFFER_DRAW);
        act(current, ORRERY_BLACK, ORRERY_ACCEPT_DRAW);
    } else {
        play_move(current);
    }
}

static void write_tags(MatchGame *current) {
    char text[32];
    tag(current, "Date", today_name().text);
    snprintf(text, sizeof text, "%" PRIu64, current->index + 1);
    tag(current, "Round", text);
    tag(current, "Event", "Orrery match");
    tag(current, "White", current->players[ORRERY_WHITE]->config->name);
    tag(current, "Black", current->players[ORRERY_BLACK]->config->name);
}

bool play_game(GameResult *result, Player players[SIDE_COUNT], const Opening *opening, uint64_t index) {
    const MatchSettings *settings = players[FIRST].settings;
    orrery_game_options options = {.size = sizeof options, .fen = settings->fen};
    *result = (GameResult){0};
    must_succeed(orrery_game_new(&result->game, settings->rules, &options, NULL));

    MatchGame current = {.settings = settings, .game = result->game, .index = index};
    orrery_colour first_colour = index % 2 == 0 ? ORRERY_WHITE : ORRERY_BLACK;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        int side = colour == first_colour ? FIRST : SECOND;
        current.players[colour] = &players[side];
        current.totals[colour] = &result->totals[side];
        current.clocks_us[colour] = players[side].config->limit.clock_ms * 1000;
    }
    write_tags(&current);
    for (size_t ply = 0; ply < opening->length && goes_on(&current); ply++)
        must_succeed(orrery_game_play(result->game, opening->moves[ply], 0, NULL));
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK && goes_on(&current); colour++) {
        uint64_t seed = derive_seed(derive_seed(settings->seed, index), (uint64_t)colour);
        answered(&current, colour, player_new_game(current.players[colour], seed));
    }
    while (goes_on(&current))
        take_turn(&current);

    orrery_colour winner = state_of(&current).winner;
    result->half_points = winner == ORRERY_NOBODY ? 1 : winner == first_colour ? 2 : 0;
    return !current.cancelled;
}
