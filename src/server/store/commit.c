#include "commit.h"

#include "game_table.h"

#include <stdlib.h>
#include <string.h>

static const GameRow *new_game_of(const GameSave *save) {
    return save->row.revision == 1 ? &save->row : save->rematch;
}

static const Token *limited_client_of(const GameSave *save) {
    const GameRow *game = new_game_of(save);
    return game && *game->client_hash.text ? &game->client_hash : NULL;
}

// The count of commits also makes sure that something is written, or this would succeed on a full disk.
static void read_time_and_limits(Commit *commit, Database *database) {
    int64_t commits = 0, latest = 0;
    DB_SEND(database,
            "INSERT INTO nodes VALUES (?, ?, 1) ON CONFLICT (id) DO UPDATE"
            " SET time = excluded.time, commits = nodes.commits + 1 RETURNING commits",
            SQL_VALUES(SQL_TEXT(commit->node), SQL_NUMBER(commit->time)), db_read_number, &commits);
    DB_SEND(database, "SELECT max(time) FROM nodes", .visit = db_read_number, .context = &latest);
    for (size_t i = 0; i < commit->save_count; i++)
        if (limited_client_of(commit->saves[i]))
            games_count_open_of(database, limited_client_of(commit->saves[i]), &commit->saves[i]->open_games);
    if (!db_wait(database))
        return;
    commit->time = latest;
    commit->was_forgotten = commits == 1;
}

static bool is_over_limit(const Commit *commit, size_t index) {
    const Token *client = limited_client_of(commit->saves[index]);
    int64_t open_games = commit->saves[index]->open_games;
    for (size_t i = 0; client && i < index; i++) {
        const Token *other = limited_client_of(commit->saves[i]);
        open_games += other && strcmp(other->text, client->text) == 0;
    }
    return client && open_games >= commit->open_games_per_client;
}

static int compare_ids(const void *left, const void *right) {
    return strcmp((*(GameSave *const *)left)->row.id, (*(GameSave *const *)right)->row.id);
}

static void write_games(Commit *commit, Database *database) {
    for (size_t i = 0; i < commit->save_count; i++)
        commit->saves[i]->outcome = is_over_limit(commit, i) ? SAVE_OVER_LIMIT : SAVE_CONFLICT;
    // Nodes that lock rows in one order cannot deadlock.
    if (commit->save_count > 1)
        qsort(commit->saves, commit->save_count, sizeof(GameSave *), compare_ids);
    for (size_t i = 0; i < commit->save_count; i++) {
        GameSave *save = commit->saves[i];
        // A node that was frozen is behind the time, which must not cost the next player.
        if (save->begins_turn)
            row_begin_turn_at(&save->row, commit->time);
        if (save->outcome == SAVE_OVER_LIMIT)
            continue;
        if (save->row.revision == 1)
            games_insert(database, &save->row, &save->written);
        else
            games_update(database, &save->row, save->changes_status, &save->written);
    }
}

static void write_presence(const Commit *commit, Database *database) {
    for (size_t i = 0; i < commit->presence_count; i++) {
        const PresenceRow *row = &commit->presences[i];
        DB_SEND(database,
                "INSERT INTO presence VALUES (?, ?, ?, ?) ON CONFLICT (game, node) DO UPDATE"
                " SET white = excluded.white, black = excluded.black",
                SQL_VALUES(SQL_TEXT(row->game), SQL_TEXT(commit->node), SQL_NUMBER(row->until[ORRERY_WHITE]),
                           SQL_NUMBER(row->until[ORRERY_BLACK])));
    }
}

static void pass_on(Transaction *transaction, GameSave *save) {
    if (!save->rematch) {
        transaction->after_save(transaction, save);
        return;
    }
    GameSave rematch = {.row = *save->rematch, .changes_status = true, .begins_turn = true};
    rematch.is_aware[ORRERY_WHITE] = save->is_aware[ORRERY_BLACK];
    rematch.is_aware[ORRERY_BLACK] = save->is_aware[ORRERY_WHITE];
    transaction->after_save(transaction, &rematch);
}

// What depends on a game's having been written.
static void write_consequences(Commit *commit, Database *database) {
    bool any_called_off = false;
    for (size_t i = 0; i < commit->save_count; i++) {
        GameSave *save = commit->saves[i];
        if (!save->written)
            continue;
        save->outcome = SAVE_DONE;
        any_called_off |=
            save->changes_status && save->row.status == GAME_OVER && strcmp(save->row.result, "*") == 0;
        if (save->rematch) {
            row_begin_turn_at(save->rematch, commit->time);
            games_insert(database, save->rematch, &save->written);
        }
        if (save->has_consequences)
            pass_on(&commit->consequences, save);
    }
    if (any_called_off)
        games_forget_unplayed(database);
}

static void add_notice(NoticeWriter *writer, NoticeKind kind, const char *id, int64_t number) {
    Notice notice = notice_of(kind, id, number);
    notices_add(writer, &notice);
}

static void tell_other_nodes(const Commit *commit, Database *database) {
    NoticeWriter writer = {.database = database,
                           .sender = notice_of(NOTICE_NODE, commit->node, commit->time)};
    for (size_t i = 0; i < commit->save_count; i++) {
        const GameSave *save = commit->saves[i];
        if (save->outcome == SAVE_DONE)
            add_notice(&writer, NOTICE_GAME, save->row.id, save->row.revision);
        if (save->outcome == SAVE_DONE && save->changes_lobby)
            add_notice(&writer, NOTICE_LOBBY, save->row.id, 0);
    }
    for (size_t i = 0; i < commit->presence_count; i++)
        add_notice(&writer, NOTICE_PRESENCE, commit->presences[i].game, 0);
    for (size_t i = 0; i < commit->view_count; i++)
        notices_add(&writer, &commit->views[i]);
    transaction_add_notices(&commit->consequences, &writer);
    notices_send(&writer);
}

static bool has_consequences(const Commit *commit) {
    for (size_t i = 0; i < commit->save_count; i++)
        if (commit->saves[i]->has_consequences)
            return true;
    return false;
}

void commit_run(Job *job, Database *database) {
    Commit *commit = (Commit *)job;
    uint64_t start_ns = uv_hrtime();
    db_begin(database);
    // Before any game's row, as in every transaction that takes both.
    if (has_consequences(commit))
        transaction_lock(&commit->consequences, database);
    read_time_and_limits(commit, database);
    write_games(commit, database);
    write_presence(commit, database);
    db_wait(database);
    write_consequences(commit, database);
    if (*commit->node)
        tell_other_nodes(commit, database);
    commit->outcome = db_commit(database);
    if (database->failed)
        db_roll_back(database);
    commit->microseconds = (uv_hrtime() - start_ns) / 1000;
}
