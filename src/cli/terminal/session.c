#include "session.h"

#include "command.h"
#include "terminal/display/narration.h"

#include <unistd.h>

void session_free(PlaySession *session) {
    input_close(&session->input);
    free_save_files(session->save_files);
    computer_free(&session->computer);
    orrery_record_free(session->resumed);
    orrery_game_free(session->game);
    orrery_report_free(session->report);
}

const orrery_position *session_position(const PlaySession *session) {
    return orrery_game_position(session->game);
}

orrery_colour session_turn(const PlaySession *session) {
    return orrery_position_turn(session_position(session));
}

orrery_game_state session_state(const PlaySession *session) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, session->game);
    return state;
}

int session_humans(const PlaySession *session) {
    return session->human[ORRERY_WHITE] + session->human[ORRERY_BLACK];
}

orrery_move session_drawing_move(const PlaySession *session) {
    orrery_move move = ORRERY_NO_MOVE;
    must_succeed(orrery_position_drawing_move(&move, session_position(session)));
    return move;
}

static void tell_of_drawing_move(const PlaySession *session) {
    orrery_move move = session_drawing_move(session);
    if (move != ORRERY_NO_MOVE)
        say("You may claim a draw with %s: type draw to play it and claim.",
            san_name(session_position(session), move).text);
}

static void show_status(const PlaySession *session) {
    orrery_game_state state = session_state(session);
    if (state.ending != ORRERY_ONGOING)
        say("%s. %s", state.sentence, state.result);
    else if (!session->human[session_turn(session)])
        return;
    else if (state.claimable != ORRERY_ONGOING)
        say("%s: type draw to claim a draw.",
            state.claimable == ORRERY_THREEFOLD ? "This position has now stood three times"
                                                : "Fifty moves have passed without a capture or a pawn move");
    else if (state.draw_offer != ORRERY_NOBODY && state.draw_offer != session_turn(session))
        say("%s offers a draw: type draw to accept, or move to decline.", colour_name(state.draw_offer));
    else
        tell_of_drawing_move(session);
}

static void show_last_move(const PlaySession *session) {
    narrate_last_move(session_position(session));
    narrate_check(session_position(session));
    show_status(session);
}

void show_game(const PlaySession *session) {
    draw_board(&session->view, session_position(session), NULL, 0);
    show_last_move(session);
}

bool autosave(PlaySession *session, bool final) {
    if (!session->autosave || (!session->autosave->path && !final))
        return true;
    const char *cause = save_game(session->autosave, session->game, session->resumed);
    // One message for a run of failures is enough, until it is the last chance to tell.
    if (cause && (final || !session->autosave_failing))
        complain("cannot save to '%s': %s", session->autosave->name, cause);
    else if (!cause && session->autosave_failing)
        complain("'%s' is up to date again", session->autosave->name);
    session->autosave_failing = cause != NULL;
    return !cause;
}

// A board that the computer's answer would replace at once is only clutter, unless someone is watching.
static bool board_is_wanted(const PlaySession *session) {
    return session->human[session_turn(session)] || session_state(session).ending != ORRERY_ONGOING ||
           (session_humans(session) == 0 && isatty(STDOUT_FILENO));
}

static void save_and_show_move(PlaySession *session) {
    // Saving comes first, so that a move that has been seen is a move that has been kept.
    autosave(session, false);
    if (board_is_wanted(session))
        show_game(session);
    else
        show_last_move(session);
}

void play_move(PlaySession *session, orrery_move move) {
    must_succeed(orrery_game_play(session->game, move, 0, NULL));
    save_and_show_move(session);
}

void play_and_claim(PlaySession *session, orrery_move move) {
    must_succeed(orrery_game_play_and_claim(session->game, move, 0, NULL));
    save_and_show_move(session);
}

bool take_action(PlaySession *session, orrery_colour player, orrery_action action) {
    if (orrery_game_act(session->game, player, action, 0, session->report) != ORRERY_OK) {
        refuse_with("Not possible", session->report);
        return false;
    }
    if (session_state(session).ending == ORRERY_ONGOING)
        return true;
    autosave(session, false);
    if (session_humans(session) == 0)
        draw_board(&session->view, session_position(session), NULL, 0);
    show_status(session);
    return true;
}

static bool ended_by_choice(const PlaySession *session) {
    orrery_ending ending = session_state(session).ending;
    return ending == ORRERY_RESIGNATION || ending == ORRERY_AGREEMENT;
}

// Against the computer, its answer goes too.
static size_t plies_to_take_back(const PlaySession *session) {
    return session_humans(session) == 1 && session->human[session_turn(session)] ? 2 : 1;
}

bool can_take_back(const PlaySession *session) {
    return orrery_game_plies(session->game) >= (ended_by_choice(session) ? 1 : plies_to_take_back(session));
}

// A game drops its ending only with its last move, so that move is played again.
static void take_back_ending(PlaySession *session) {
    bool resigned = session_state(session).ending == ORRERY_RESIGNATION;
    orrery_move last = orrery_game_move(session->game, orrery_game_plies(session->game) - 1);
    orrery_game_undo(session->game, 0);
    must_succeed(orrery_game_play(session->game, last, 0, NULL));
    autosave(session, false);
    show_game(session);
    say("Took back the %s.", resigned ? "resignation" : "draw");
}

void take_back(PlaySession *session) {
    if (ended_by_choice(session)) {
        take_back_ending(session);
        return;
    }
    size_t plies = plies_to_take_back(session);
    Text text = {0};
    text_add(&text, "Took back");
    for (size_t undone = 0; undone < plies; undone++) {
        text_add(&text, "%s %s", undone ? " and" : "",
                 orrery_game_san(session->game, orrery_game_plies(session->game) - 1));
        orrery_game_undo(session->game, 0);
    }
    text_add(&text, ".");
    autosave(session, false);
    show_game(session);
    print_paragraph(&text, stdout);
}
