#include "commits.h"

#include "live_game.h"
#include "presence.h"

#include <stdlib.h>
#include <string.h>

// A crash of the only node gives back the thinking time since the time was last saved.
enum { BUSY_SAVE_MS = 2000, IDLE_SAVE_MS = 60000 };

// These count ticks, which a process that was stopped has not had.
enum { HEARTBEAT_TICKS = 500 / CLOCK_TICK_MS, HUNG_TICKS = 2000 / CLOCK_TICK_MS };

enum { MOST_VIEWS = 1024 };

typedef struct Change {
    GameSave save; // first, so that a commit's saves lead back here
    LiveGame *game;
    bool has_command;
} Change;

static bool makes_game(const GameSave *save) {
    return save->row.revision == 1 || save->rematch;
}

static bool fill_save(GameSave *save, const Decision *decision) {
    const GameRow *row = decision->row;
    const StoredMove *move = *decision->move.uci ? &decision->move : NULL;
    save->row = decision->next;
    save->row.revision = row->revision + 1;
    save->changes_status = !row->revision || save->row.status != row->status;
    save->changes_lobby =
        save->row.listed && save->changes_status && (!row->revision || row->status == GAME_WAITING);
    save->begins_turn = save->changes_status || save->row.ply != row->ply;
    int64_t expiry_ms = (int64_t)decision->settings->challenge_expiry_s * 1000;
    row_set_due(&save->row, save->begins_turn, expiry_ms);
    if (!row_copy_moves(&save->row, row, save->row.ply - (move != NULL), move))
        return false;
    if (!*save->row.next || *row->next)
        return true;
    save->rematch = malloc(sizeof *save->rematch);
    if (save->rematch) {
        *save->rematch = decision->rematch;
        save->rematch->revision = 1;
        row_set_due(save->rematch, true, expiry_ms);
    }
    return save->rematch;
}

static void free_change(Change *change) {
    if (change) {
        free(change->save.row.moves);
        free(change->save.rematch);
    }
    free(change);
}

static orrery_colour author_of(const Decision *decision) {
    return decision->command ? command_seat(decision->command, &decision->next) : ORRERY_NOBODY;
}

bool commits_add(LiveGame *game, const Decision *decision) {
    Games *games = game->games;
    Change *change = calloc(1, sizeof *change);
    if (!change || !fill_save(&change->save, decision) ||
        !buffer_add(&games->commit.saves, (void *)&change, sizeof(Change *))) {
        free_change(change);
        replica_forget(&game->replica);
        return false;
    }
    GameSnapshot snapshot = game_snapshot(game);
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++)
        change->save.is_aware[colour] = snapshot.present[colour] || colour == author_of(decision);
    change->save.has_consequences = games->site.has_consequences(games->site.context, &change->save);
    change->game = game;
    change->has_command = decision->command;
    game->change = change;
    if (makes_game(&change->save)) {
        games->quota.unsaved_games++;
        games->last_created = decision->unix_ms;
    }
    games->commit.wanted = true;
    return true;
}

void game_share_view(LiveGame *game, const double attitude[4]) {
    Buffer *views = &game->games->commit.views;
    Notice view = {.kind = NOTICE_VIEW, .number = game->row.turn};
    memcpy(view.id, game->row.id, sizeof view.id);
    memcpy(view.attitude, attitude, sizeof view.attitude);
    if (store_is_shared(game->games) && views->size < MOST_VIEWS * sizeof view)
        buffer_add(views, &view, sizeof view);
}

// `before` is NULL for a new game.
static void note_new_status(Games *games, const GameRow *before, const GameRow *row) {
    quota_count_status(&games->quota, row->status, 1);
    if (before) {
        quota_count_status(&games->quota, before->status, -1);
    } else {
        games->figures.games_created++;
        quota_count_new_game(&games->quota, &row->client_hash);
        GAMES_LOG(games, "game-created", "game", row->id, "variant", row->terms.ruleset.variant);
    }
    if (row->status == GAME_PLAYING)
        GAMES_LOG(games, "game-started", "game", row->id, "white", row->players[ORRERY_WHITE].name, "black",
                  row->players[ORRERY_BLACK].name);
    if (row->status == GAME_OVER) {
        games->figures.games_finished++;
        GAMES_LOG(games, "game-finished", "game", row->id, "result", row->result, "ending", row->ending);
    }
}

static void publish(Change *change) {
    LiveGame *game = change->game;
    Games *games = game->games;
    GameSave *save = &change->save;
    if (save->changes_status)
        note_new_status(games, game->row.revision ? &game->row : NULL, &save->row);
    if (save->rematch)
        note_new_status(games, NULL, save->rematch);
    games->figures.moves += save->row.ply > game->row.ply;
    int from = live_game_take_row(game, &save->row);
    save->row.moves = NULL;
    if (change->has_command)
        live_game_finish_command(game, NULL);
    games->listener.game_changed(game, from);
    if (save->changes_lobby)
        games->listener.lobby_changed(games->listener.context);
}

// After a conflict the command stays, to be decided again.
static void discard(Change *change, CommitOutcome outcome, const char *failure) {
    LiveGame *game = change->game;
    Games *games = game->games;
    Error error;
    replica_forget(&game->replica);
    if (outcome == COMMIT_FAILED) {
        reject(&error, ERROR_STORAGE, "the server could not save that%s, so it did not happen", failure);
    } else if (outcome == COMMIT_UNCONFIRMED) {
        reject(&error, ERROR_UNCONFIRMED,
               "the server does not know whether that was saved%s: look at the game", failure);
        game->is_stale = true;
    } else if (change->save.outcome == SAVE_OVER_LIMIT) {
        reject_with(&error, ERROR_LIMIT, "open-games-of-address", games->settings->open_games_per_client,
                    "an address may have %d open games: finish or withdraw one first",
                    games->settings->open_games_per_client);
    } else {
        games->figures.conflicts++;
        game->is_stale = true;
        return;
    }
    if (change->has_command)
        live_game_finish_command(game, &error);
}

// The store has taken nothing since the commit began, so the clocks go back to then. A flag that has fallen
// since, and waits for the next commit, must be decided again.
static void stop_clocks(Games *games) {
    clock_stop_at(&games->clock, games->commit.began_at);
    Change **changes = (Change **)games->commit.saves.bytes;
    size_t kept = 0;
    for (size_t i = 0; i < games->commit.saves.size / sizeof(Change *); i++) {
        LiveGame *game = changes[i]->game;
        if (changes[i]->has_command) {
            changes[kept++] = changes[i];
            continue;
        }
        free_change(changes[i]);
        game->change = NULL;
        replica_forget(&game->replica);
        live_game_wake(game);
    }
    games->commit.saves.size = kept * sizeof(Change *);
}

static void note_health(Games *games, const char *failure) {
    bool was_failing = games->figures.storage_failing;
    games->figures.commits++;
    games->figures.failed_commits += failure != NULL;
    games->figures.commit_microseconds += games->commit.current.microseconds;
    games->figures.storage_failing = failure;
    if (failure) {
        stop_clocks(games);
        if (!was_failing)
            GAMES_LOG(games, "storage-failed", "cause", failure);
        return;
    }
    clock_resume(&games->clock);
    clock_catch_up(&games->clock, games->commit.current.time);
    if (!was_failing)
        return;
    GAMES_LOG(games, "storage-recovered", NULL);
    // A commit that was unconfirmed may have been saved since the games were last read.
    for (LiveGame *game = LIST_FIRST(&games->all); game; game = LIST_NEXT(game, among_all)) {
        game->is_stale |= store_is_shared(games);
        live_game_wake(game);
    }
    games->listener.lobby_changed(games->listener.context);
}

static void settle_presence(Games *games, bool saved) {
    for (LiveGame *game = LIST_FIRST(&games->unsaved_presence), *next; game; game = next) {
        next = LIST_NEXT(game, among_unsaved);
        game->presence_unsaved |= !saved;
        game->presence_in_commit = false;
        if (!game->presence_unsaved) {
            LIST_REMOVE(game, among_unsaved);
            live_game_wake(game);
        }
    }
    if (!saved || !games->commit.current.was_forgotten)
        return;
    for (LiveGame *game = LIST_FIRST(&games->all); game; game = LIST_NEXT(game, among_all))
        if (game->presence[ORRERY_WHITE].connections + game->presence[ORRERY_BLACK].connections > 0)
            presence_save_soon(game);
}

static void on_committed(void *context, const char *failure) {
    Games *games = context;
    Commit *commit = &games->commit.current;
    games->commit.running = false;
    note_health(games, failure);
    settle_presence(games, !failure);
    // PostgreSQL's words may name its host and user, which are for the log alone.
    char cause[ERROR_SIZE];
    snprintf(cause, sizeof cause, " (%s)",
             store_is_shared(games) || !failure ? "its database is away" : failure);
    for (size_t i = 0; i < commit->save_count; i++) {
        Change *change = (Change *)commit->saves[i];
        games->quota.unsaved_games -= makes_game(&change->save);
        change->game->change = NULL;
        if (commit->outcome == COMMIT_DONE && change->save.outcome == SAVE_DONE)
            publish(change);
        else
            discard(change, commit->outcome, cause);
        live_game_wake(change->game);
        free_change(change);
    }
    games->site.finish(games->site.context, &commit->consequences, commit->outcome);
    free((void *)commit->saves);
    free(commit->presences);
    free(commit->views);
    games_wake(games);
}

static Buffer gather_presence(Games *games) {
    Buffer rows = {0};
    for (LiveGame *game = LIST_FIRST(&games->unsaved_presence); game; game = LIST_NEXT(game, among_unsaved)) {
        PresenceRow row = presence_row(game);
        game->presence_in_commit = buffer_add(&rows, &row, sizeof row);
        game->presence_unsaved = !game->presence_in_commit;
    }
    return rows;
}

void commits_start(Games *games) {
    if (games->commit.running || !games->commit.wanted)
        return;
    Buffer saves = games->commit.saves, views = games->commit.views, presences = gather_presence(games);
    games->commit.saves = games->commit.views = (Buffer){0};
    games->commit.wanted = false;
    games->commit.running = true;
    games->commit.ticks = 0;
    games->commit.began_at = clock_now(&games->clock);
    games->commit.began_steady_ms = clock_steady_ms(&games->clock);
    games->commit.current = (Commit){.job = {.done = on_committed, .context = games},
                                     .time = games->commit.began_at,
                                     .open_games_per_client = games->settings->open_games_per_client,
                                     .saves = (GameSave **)saves.bytes,
                                     .save_count = saves.size / sizeof(GameSave *),
                                     .presences = (PresenceRow *)presences.bytes,
                                     .presence_count = presences.size / sizeof(PresenceRow),
                                     .views = (Notice *)views.bytes,
                                     .view_count = views.size / sizeof(Notice)};
    games->commit.current.consequences = games->site.prepare(games->site.context);
    store_commit(games->store, &games->commit.current);
}

static bool is_time_to_save(const Games *games) {
    if (store_is_shared(games) || games->figures.storage_failing)
        return games->commit.ticks >= HEARTBEAT_TICKS || games->commit.views.size > 0;
    int64_t unsaved_ms = clock_steady_ms(&games->clock) - games->commit.began_steady_ms;
    return games->quota.open_games[GAME_WAITING] + games->quota.open_games[GAME_PLAYING] > 0 &&
           unsaved_ms >= (LIST_EMPTY(&games->all) ? IDLE_SAVE_MS : BUSY_SAVE_MS);
}

void commits_tick(Games *games) {
    games->commit.ticks += games->commit.ticks < HUNG_TICKS;
    // A store that does not answer takes no moves, so the clocks wait for it.
    if (games->commit.running && games->commit.ticks == HUNG_TICKS)
        stop_clocks(games);
    if (!games->commit.running && is_time_to_save(games)) {
        games->commit.wanted = true;
        games_wake(games);
    }
}
