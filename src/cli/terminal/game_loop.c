#include "game_loop.h"

#include "support/interrupt.h"
#include "terminal/commands/commands.h"
#include "terminal/display/paragraph.h"

static void human_turn(PlaySession *session) {
    Text prompt = {0};
    text_add(&prompt, "%s> ", colour_name(session_turn(session)));
    const char *line = input_line(&session->input, prompt.chars, complete_prompt, session);
    text_free(&prompt);
    if (!line)
        session->leaving = true;
    else if (*line)
        run_line(session, line);
}

static void computer_turn(PlaySession *session) {
    // The notice is wiped when the move comes, which only a capable terminal can do.
    if (session->view.fancy)
        fputs("\033[2mThinking...\033[0m", stdout);
    fflush(stdout);
    SearchResult result = choose_move(&session->computer, session->game);
    if (session->view.fancy)
        fputs("\r\033[K", stdout);
    if (interrupted())
        return;

    // Against a person it plays on while it stands better. Two computers might both think that they do.
    bool wants_draw =
        session_humans(session) == 0 || result.mate < 0 || (result.mate == 0 && result.score <= 0);
    if (session_state(session).claimable != ORRERY_ONGOING && wants_draw) {
        say("%s claims a draw.", colour_name(session_turn(session)));
        take_action(session, session_turn(session), ORRERY_CLAIM_DRAW);
    } else {
        play_move(session, result.move);
    }
}

// Someone at the keyboard may want to keep the game, or to take back the blunder that ended it.
static void after_the_game(PlaySession *session) {
    const char *prompt = can_take_back(session) ? "Game over (undo, save, or Enter to leave)> "
                                                : "Game over (save, or Enter to leave)> ";
    const char *line = NULL;
    if (session->input.at_terminal && session_humans(session) > 0)
        line = input_line(&session->input, prompt, complete_prompt, session);
    if (line && *line)
        run_line(session, line);
    else
        session->leaving = true;
}

void run_game_loop(PlaySession *session) {
    show_game(session);
    while (!session->leaving && !interrupted() && !ferror(stdout)) {
        if (session_state(session).ending != ORRERY_ONGOING)
            after_the_game(session);
        else if (session->human[session_turn(session)])
            human_turn(session);
        else
            computer_turn(session);
    }
}
