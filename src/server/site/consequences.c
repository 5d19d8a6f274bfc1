#include "consequences.h"

#include "server/alerts/alerts.h"
#include "server/events/progress.h"
#include "server/players/ratings.h"

static bool calls_mover_back(const GameSave *save) {
    const GameRow *row = &save->row;
    return save->begins_turn && row->status == GAME_PLAYING && row_is_slow(row) &&
           !save->is_aware[row->turn] && *row->players[row->turn].holder;
}

bool save_has_consequences(const GameSave *save, const SiteSettings *settings) {
    const GameRow *row = &save->row;
    bool has_holder = *row->players[ORRERY_WHITE].holder || *row->players[ORRERY_BLACK].holder;
    if (save->changes_status)
        return has_holder || *row->event || (settings->webhook && row->terms.shown);
    return (save->rematch && has_holder) || calls_mover_back(save);
}

static void follow_start(Transaction *transaction, const GameSave *save) {
    const GameRow *row = &save->row;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        // Nobody wants two clocks running at once.
        if (!row_is_slow(row) && *row->players[colour].holder)
            seek_delete(transaction, row->players[colour].holder);
        if (!save->is_aware[colour])
            alert_player(transaction, row->round > 0 ? ALERT_ROUND_BEGUN : ALERT_GAME_BEGUN, row, colour);
    }
}

static void follow_end(Transaction *transaction, const GameRow *row) {
    // Its players may now read what the onlookers said.
    transaction_announce(transaction, TOPIC_CHAT, row->id);
    if (*row->event)
        event_take_result(transaction, row);
    else if (row->terms.shown && row_has_result(row))
        webhook_of_result(transaction, row);
}

void follow_save(Transaction *transaction, GameSave *save) {
    GameRow *row = &save->row;
    if (!save->changes_status) {
        if (calls_mover_back(save))
            alert_player(transaction, ALERT_YOUR_MOVE, row, row->turn);
        return;
    }
    seats_record(transaction, row);
    if (row->terms.rated)
        ratings_follow_game(transaction, row);
    if (row->status == GAME_OVER)
        follow_end(transaction, row);
    else if (row->status == GAME_PLAYING)
        follow_start(transaction, save);
    else if (row->listed)
        webhook_of_challenge(transaction, row);
    else
        alert_player(transaction, ALERT_CHALLENGE, row, !row->creator);
}
