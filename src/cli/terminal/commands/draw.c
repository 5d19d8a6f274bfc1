#include "draw.h"

#include "terminal/display/paragraph.h"
#include "support/interrupt.h"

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

void offer_draw_words(Completion *completion) {
    for (size_t index = 0; index < ACTION_COUNT; index++)
        offer_word(completion, actions[index].word);
}

static void put_offer_to(Table *table, orrery_colour other) {
    if (table->human[other]) {
        say("Now make your move. %s can then accept the draw.", colour_name(other));
        return;
    }
    bool accepted = accepts_draw(&table->opponent, table_position(table));
    if (interrupted())
        return;
    say(accepted ? "The computer accepts the draw." : "The computer declines the draw.");
    take_action(table, other, accepted ? ORRERY_ACCEPT_DRAW : ORRERY_DECLINE_DRAW);
}

static void act(Table *table, orrery_action action) {
    orrery_colour player = table_turn(table);
    if (!take_action(table, player, action) || table_state(table).ending != ORRERY_ONGOING)
        return;
    if (action == ORRERY_OFFER_DRAW)
        put_offer_to(table, player == ORRERY_WHITE ? ORRERY_BLACK : ORRERY_WHITE);
    else
        say("%s declines the draw.", colour_name(player));
}

void seek_draw(Table *table, const char *word) {
    if (!*word) {
        // An offer made while the other side's stands accepts it.
        act(table, table_state(table).claimable != ORRERY_ONGOING ? ORRERY_CLAIM_DRAW : ORRERY_OFFER_DRAW);
        return;
    }
    for (size_t index = 0; index < ACTION_COUNT; index++) {
        if (strcasecmp(word, actions[index].word) == 0) {
            act(table, actions[index].action);
            return;
        }
    }
    refuse("Type draw on its own, or followed by claim, offer, accept or decline.");
}
