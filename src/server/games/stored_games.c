#include "stored_games.h"

#include "replica.h"
#include "server/store/tables/seats.h"
#include "settings.h"

bool stored_game_prepare(Transaction *transaction, GameRow *row, const Terms *terms, GameStatus status,
                         Error *error) {
    *row = (GameRow){.revision = 1, .created = transaction->now, .terms = *terms, .status = status};
    orrery_report *report = NULL;
    orrery_report_new(&report);
    bool is_set_up = row_set_up(row, transaction->rulesets, transaction->time, report);
    if (!is_set_up)
        reject_as_reported(error, ERROR_INVALID, report);
    orrery_report_free(report);
    if (!is_set_up)
        return false;
    row->turn_began = row->since;
    row_set_due(row, true, (int64_t)transaction->settings->games->challenge_expiry_s * 1000);
    return row_is_playable(row, error);
}

Player player_for(const Person *person, bool taken) {
    Player player = {.secret_hash = taken ? NO_SECRET : (Token){""}, .kind = person->kind};
    SET_TEXT(player.holder, person->id);
    SET_TEXT(player.name, person->name);
    return player;
}

void stored_game_start(Transaction *transaction, GameRow *row, orrery_colour author) {
    SET_TEXT(row->id, token_random(ID_LENGTH).text);
    GameSave save = {.row = *row, .changes_status = true, .begins_turn = true};
    if (author != ORRERY_NOBODY)
        save.is_aware[author] = true;
    game_write(transaction, row);
    transaction->open_games[row->status]++;
    transaction_log(transaction, "game-created", "game", row->id, "variant", row->terms.ruleset.variant);
    transaction->after_save(transaction, &save);
}

static bool write_end(Transaction *transaction, const GameRow *before, GameSave *save) {
    save->changes_status = true;
    save->row.revision++;
    save->row.due = 0;
    if (!game_write(transaction, &save->row))
        return false;
    transaction->open_games[before->status]--;
    if (before->listed)
        transaction_notify(transaction, NOTICE_LOBBY, before->id, 0);
    transaction->after_save(transaction, save);
    return true;
}

bool stored_game_call_off(Transaction *transaction, const GameRow *row, const char *ending,
                          const char *sentence) {
    GameSave save = {.row = *row};
    row_call_off(&save.row, ending, sentence);
    return write_end(transaction, row, &save);
}

bool stored_game_resign(Transaction *transaction, const GameRow *row, orrery_colour loser) {
    GameSave save = {.row = *row};
    orrery_game *game = replay_row(transaction->rulesets, row);
    if (game) {
        orrery_game_act(game, loser, ORRERY_RESIGN, row->since, NULL);
        row_take_state(&save.row, game, row->since);
    }
    orrery_game_free(game);
    return save.row.status == GAME_OVER
               ? write_end(transaction, row, &save)
               : stored_game_call_off(transaction, row, "aborted", "The game was aborted");
}
