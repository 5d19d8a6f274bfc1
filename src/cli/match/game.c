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
    Contestant *players[2];
    Conduct *conduct[2];
    int64_t clocks_us[2];
    int agreeing_plies;
    orrery_colour leader;
    bool cancelled;
} Referee;

static orrery_colour other(orrery_colour colour) {
    return colour == ORRERY_WHITE ? ORRERY_BLACK : ORRERY_WHITE;
}

static orrery_game_state state_of(const Referee *referee) {
    orrery_game_state state = {.size = sizeof state};
    must_succeed(orrery_game_describe(&state, referee->game));
    return state;
}

static bool goes_on(const Referee *referee) {
    return !referee->cancelled && state_of(referee).ending == ORRERY_ONGOING;
}

// A value that PGN cannot hold is left out.
static void tag(Referee *referee, const char *name, const char *value) {
    orrery_game_set_tag(referee->game, name, value, NULL);
}

static void act(Referee *referee, orrery_colour colour, orrery_action action) {
    must_succeed(orrery_game_act(referee->game, colour, action, 0, NULL));
}

static void forfeit(Referee *referee, orrery_colour colour, Fault fault, const char *move) {
    static const char *const deeds[FAULT_COUNT] = {"lost on time", "crashed", "hung",
                                                   "played the illegal move "};
    static const char *const terminations[FAULT_COUNT] = {"time forfeit", "abandoned", "abandoned",
                                                          "rules infraction"};
    char fen[FEN_TEXT_SIZE];
    char sentence[256];
    orrery_position_fen(fen, sizeof fen, orrery_game_position(referee->game));
    snprintf(sentence, sizeof sentence, "%.100s %s%s", referee->players[colour]->entrant->name, deeds[fault],
             move);
    flockfile(stderr);
    erase_progress();
    complain("game %" PRIu64 ": %s in %s", referee->index + 1, sentence, fen);
    funlockfile(stderr);

    tag(referee, "Termination", terminations[fault]);
    tag(referee, "TerminationDetails", sentence);
    act(referee, colour, ORRERY_RESIGN);
    referee->conduct[colour]->faults[fault]++;
    contestant_kill(referee->players[colour]);
}

static bool answered(Referee *referee, orrery_colour colour, ChildStatus status) {
    if (status == CHILD_CANCELLED)
        referee->cancelled = true;
    else if (status != CHILD_OK)
        forfeit(referee, colour, status == CHILD_GONE ? FAULT_CRASH : FAULT_HANG, "");
    return status == CHILD_OK;
}

// The library's reader is lenient, but an engine must name its move exactly.
static orrery_move find_move(const orrery_position *position, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    if (orrery_move_read(&move, position, text, NULL) != ORRERY_OK)
        return ORRERY_NO_MOVE;
    return strcmp(uci_name(position, move).text, text) == 0 ? move : ORRERY_NO_MOVE;
}

static ChildStatus ask_for_move(Reply *reply, Referee *referee, orrery_colour mover) {
    int64_t clocks_ms[2];
    int64_t increments_ms[2];
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        // An opponent without a clock is shown as having the mover's.
        orrery_colour owner = referee->players[colour]->entrant->limit.clock_ms ? colour : mover;
        clocks_ms[colour] = referee->clocks_us[owner] / 1000;
        increments_ms[colour] = referee->players[owner]->entrant->limit.increment_ms;
    }
    return contestant_move(reply, referee->players[mover], referee->game, clocks_ms, increments_ms);
}

// False if the mover's flag fell.
static bool charge_time(Referee *referee, orrery_colour mover, int64_t elapsed_us) {
    const Limit *limit = &referee->players[mover]->entrant->limit;
    referee->conduct[mover]->moves++;
    referee->conduct[mover]->thinking_us += elapsed_us;
    if (!limit->clock_ms)
        return true;
    bool in_time = elapsed_us <= referee->clocks_us[mover];
    referee->clocks_us[mover] += limit->increment_ms * 1000 - elapsed_us;
    return in_time;
}

static void weigh_score(Referee *referee, orrery_colour mover, int score) {
    int winning = (int)referee->settings->winning_score;
    orrery_colour leader = score > 0 ? mover : other(mover);
    if (!winning || abs(score) < winning)
        referee->agreeing_plies = 0;
    else
        referee->agreeing_plies = leader == referee->leader ? referee->agreeing_plies + 1 : 1;
    referee->leader = leader;
}

static void play_move(Referee *referee) {
    const orrery_position *position = orrery_game_position(referee->game);
    orrery_colour mover = orrery_position_turn(position);
    Reply reply;
    if (!answered(referee, mover, ask_for_move(&reply, referee, mover)))
        return;
    orrery_move move = find_move(position, reply.move);
    if (!charge_time(referee, mover, reply.elapsed_us)) {
        forfeit(referee, mover, FAULT_TIME, "");
    } else if (move == ORRERY_NO_MOVE) {
        forfeit(referee, mover, FAULT_ILLEGAL, reply.move[0] ? reply.move : "(none)");
    } else {
        must_succeed(orrery_game_play(referee->game, move, 0, NULL));
        weigh_score(referee, mover, reply.score);
    }
}

static void take_turn(Referee *referee) {
    uint64_t max_plies = referee->settings->max_plies;
    if (state_of(referee).claimable != ORRERY_ONGOING) {
        act(referee, ORRERY_WHITE, ORRERY_CLAIM_DRAW);
    } else if (referee->agreeing_plies >= AGREEING_PLIES) {
        tag(referee, "Termination", "adjudication");
        act(referee, other(referee->leader), ORRERY_RESIGN);
    } else if (max_plies && orrery_game_plies(referee->game) >= max_plies) {
        tag(referee, "Termination", "adjudication");
        act(referee, ORRERY_WHITE, ORRERY_OFFER_DRAW);
        act(referee, ORRERY_BLACK, ORRERY_ACCEPT_DRAW);
    } else {
        play_move(referee);
    }
}

static void write_tags(Referee *referee) {
    char text[32];
    tag(referee, "Date", today_name().text);
    snprintf(text, sizeof text, "%" PRIu64, referee->index + 1);
    tag(referee, "Round", text);
    tag(referee, "Event", "Orrery match");
    tag(referee, "White", referee->players[ORRERY_WHITE]->entrant->name);
    tag(referee, "Black", referee->players[ORRERY_BLACK]->entrant->name);
}

bool referee_game(GameRecord *record, Contestant contestants[SIDE_COUNT], const Opening *opening,
                  uint64_t index) {
    const MatchSettings *settings = contestants[FIRST].settings;
    orrery_game_options options = {.size = sizeof options, .fen = settings->fen};
    *record = (GameRecord){0};
    must_succeed(orrery_game_new(&record->game, settings->rules, &options, NULL));

    Referee referee = {.settings = settings, .game = record->game, .index = index};
    orrery_colour first_colour = index % 2 == 0 ? ORRERY_WHITE : ORRERY_BLACK;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        int side = colour == first_colour ? FIRST : SECOND;
        referee.players[colour] = &contestants[side];
        referee.conduct[colour] = &record->conduct[side];
        referee.clocks_us[colour] = contestants[side].entrant->limit.clock_ms * 1000;
    }
    write_tags(&referee);
    for (size_t ply = 0; ply < opening->length && goes_on(&referee); ply++)
        must_succeed(orrery_game_play(record->game, opening->moves[ply], 0, NULL));
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK && goes_on(&referee); colour++) {
        uint64_t seed = derive_seed(derive_seed(settings->seed, index), (uint64_t)colour);
        answered(&referee, colour, contestant_new_game(referee.players[colour], seed));
    }
    while (goes_on(&referee))
        take_turn(&referee);

    orrery_colour winner = state_of(&referee).winner;
    record->half_points = winner == ORRERY_NOBODY ? 1 : winner == first_colour ? 2 : 0;
    return !referee.cancelled;
}
