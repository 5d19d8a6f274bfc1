// The `draw` command: claims, offers and their answers.
#include "commands.h"

#include "support/interrupt.h"
#include "terminal/display/paragraph.h"

#include <strings.h>

static const struct {
    const char *word;
    orrery_action action;
} actions[] = {
    {"claim", ORRERY_CLAIM_DRAW},
    {"offer", ORRERY_OFFER_DRAW},
    {"accept", ORRERY_ACCEPT_DRAW},
    {"decline", ORRERY_DECLINE_DRAW},
};
enum { ACTION_COUNT = sizeof actions / sizeof *actions };

void complete_draw_actions(Completion *completion) {
    for (size_t index = 0; index < ACTION_COUNT; index++)
        add_completion(completion, actions[index].word);
}

static void pass_offer_to(PlaySession *session, orrery_colour other) {
    if (session->human[other]) {
        say("Now make your move. %s can then accept the draw.", colour_name(other));
        return;
    }
    bool accepted = accepts_draw(&session->computer, session_position(session));
    if (interrupted())
        return;
    say(accepted ? "The computer accepts the draw." : "The computer declines the draw.");
    take_action(session, other, accepted ? ORRERY_ACCEPT_DRAW : ORRERY_DECLINE_DRAW);
}

// ORRERY_NO_MOVE if the claim needs no move, or no move would help.
static orrery_move move_to_claim_with(const PlaySession *session) {
    return session_state(session).claimable == ORRERY_ONGOING ? session_drawing_move(session)
                                                              : ORRERY_NO_MOVE;
}

// An offer made while the other side's stands accepts it.
static orrery_action shortest_way(const PlaySession *session) {
    orrery_game_state state = session_state(session);
    bool is_offered = state.draw_offer != ORRERY_NOBODY && state.draw_offer != session_turn(session);
    bool claims =
        state.claimable != ORRERY_ONGOING || (!is_offered && session_drawing_move(session) != ORRERY_NO_MOVE);
    return claims ? ORRERY_CLAIM_DRAW : ORRERY_OFFER_DRAW;
}

static void act(PlaySession *session, orrery_action action) {
    orrery_move move = action == ORRERY_CLAIM_DRAW ? move_to_claim_with(session) : ORRERY_NO_MOVE;
    if (move != ORRERY_NO_MOVE) {
        play_and_claim(session, move);
        return;
    }
    orrery_colour player = session_turn(session);
    if (!take_action(session, player, action) || session_state(session).ending != ORRERY_ONGOING)
        return;
    if (action == ORRERY_OFFER_DRAW)
        pass_offer_to(session, player == ORRERY_WHITE ? ORRERY_BLACK : ORRERY_WHITE);
    else
        say("%s declines the draw.", colour_name(player));
}

void run_draw_command(PlaySession *session, const char *word) {
    if (!*word) {
        act(session, shortest_way(session));
        return;
    }
    for (size_t index = 0; index < ACTION_COUNT; index++) {
        if (strcasecmp(word, actions[index].word) == 0) {
            act(session, actions[index].action);
            return;
        }
    }
    refuse("Type draw on its own, or followed by claim, offer, accept or decline.");
}
