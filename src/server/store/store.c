#include "store.h"

#include "game_table.h"
#include "nodes.h"
#include "postgres.h"
#include "schema.h"
#include "sqlite.h"
#include "sqlite_file.h"
#include "subscriber.h"

#include <stdlib.h>
#include <unistd.h>

// A longer batch would keep its first job waiting, and then hold up the loop.
enum { READS_A_BATCH = 128 };

struct Store {
    int folder_lock;
    char node[ID_LENGTH + 1];
    Worker *lanes[LANE_COUNT], *reader; // of games
    Subscriber *subscriber;
};

// The query for a game finds none, but fails unless the tables have what we need.
static bool read_facts(Database *database, StoreFacts *facts, char error[ERROR_SIZE]) {
    games_select_one(database, "", "", NULL, NULL);
    games_count_open(database, facts->open_games);
    facts->time = db_ask_number(database, "SELECT max(time) FROM nodes");
    return db_wait(database) ||
           set_error(error, "the database in %s is damaged (%s): restore it from a backup", facts->name,
                     database->cause);
}

static bool open_file(Store *store, uv_loop_t *loop, const char *folder, StoreFacts *facts,
                      char error[ERROR_SIZE]) {
    char path[PATH_MAX];
    SET_TEXT(facts->name, folder);
    if (!sqlite_path_in(path, folder, error) || !sqlite_make_file(path, error))
        return false;
    store->folder_lock = sqlite_lock_folder(folder, error);
    int version = 0;
    Database *database = store->folder_lock >= 0 ? sqlite_open_file(path, &version, error) : NULL;
    if (!database || !sqlite_prepare_to_write(database, path, version, error) ||
        !read_facts(database, facts, error)) {
        db_close(database);
        return false;
    }
    for (Lane lane = LANE_WRITE; lane < LANE_COUNT; lane++) {
        store->lanes[lane] =
            worker_start(loop, lane == LANE_WRITE ? database : sqlite_connect(path, error), 1);
        if (!store->lanes[lane])
            return false;
    }
    store->reader = worker_start(loop, sqlite_connect(path, error), READS_A_BATCH);
    return store->reader;
}

// Of nodes that start together, the first makes the tables while the others wait.
static bool prepare_shared(Database *database, StoreFacts *facts, char error[ERROR_SIZE]) {
    int64_t version = nodes_lock_schema(database);
    if (!schema_is_known(version, facts->name, error))
        return false;
    nodes_upgrade_schema(database, (int)version);
    return db_commit(database) == COMMIT_DONE
               ? read_facts(database, facts, error)
               : cannot(error, "make Orrery's tables in", facts->name, database->cause);
}

static bool open_shared(Store *store, uv_loop_t *loop, const char *url, StoreFacts *facts,
                        char error[ERROR_SIZE]) {
    Database *database = nodes_connect(url, facts->name, error);
    bool prepared = database && prepare_shared(database, facts, error);
    db_close(database);
    if (!prepared)
        return false;
    SET_TEXT(store->node, token_random(ID_LENGTH).text);
    SET_TEXT(facts->node, store->node);
    for (Lane lane = LANE_WRITE; lane < LANE_COUNT; lane++) {
        store->lanes[lane] = worker_start(loop, postgres_new(url, false), 1);
        if (!store->lanes[lane])
            return false;
    }
    store->reader = worker_start(loop, postgres_new(url, false), READS_A_BATCH);
    return store->reader;
}

Store *store_open(uv_loop_t *loop, StorePlace place, NoticeHandler *handler, void *context, StoreFacts *facts,
                  char error[ERROR_SIZE]) {
    set_error(error, "memory or threads have run out");
    *facts = (StoreFacts){0};
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    store->folder_lock = -1;
    if (!place.url && open_file(store, loop, place.folder, facts, error))
        return store;
    if (place.url && open_shared(store, loop, place.url, facts, error))
        store->subscriber = subscriber_start(loop, place.url, store->node, handler, context);
    if (store->subscriber)
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    subscriber_stop(store->subscriber);
    worker_stop(store->reader);
    for (Lane lane = LANE_COUNT; lane-- > 0;)
        worker_stop(store->lanes[lane]);
    if (store->folder_lock >= 0)
        close(store->folder_lock);
    free(store);
}

static void submit(Worker *worker, Job *job, void (*run)(Job *job, Database *database)) {
    job->run = run;
    worker_submit(worker, job);
}

void store_commit(Store *store, Commit *commit) {
    commit->node = store->node;
    commit->job.run = commit_run;
    worker_submit_first(store->lanes[LANE_WRITE], &commit->job);
}

void store_transact(Store *store, TransactionJob *job) {
    job->node = store->node;
    submit(store->lanes[job->lane], &job->job, transaction_run);
}

static void keep_game(void *context, const char *const *columns) {
    GameRead *read = context;
    read->outcome = game_from_columns(&read->row, columns) ? READ_FOUND : READ_DAMAGED;
    for (int colour = 0; colour < 2; colour++)
        read->present_until[colour] = db_number(columns[game_column_count + colour]);
}

static void read_game(Job *job, Database *database) {
    GameRead *read = (GameRead *)job;
    games_select_one(database, read->id, read->node, keep_game, read);
}

void store_read_game(Store *store, GameRead *read) {
    read->node = store->node;
    read->outcome = READ_MISSING;
    read->row.moves = NULL;
    submit(store->reader, &read->job, read_game);
}

static void keep_challenge(void *context, const char *const *columns) {
    ChallengesRead *read = context;
    read->count += game_from_columns(&read->rows[read->count], columns);
}

static void read_challenges(Job *job, Database *database) {
    games_select_challenges(database, ((ChallengesRead *)job)->time, MOST_CHALLENGES, keep_challenge, job);
}

void store_read_challenges(Store *store, ChallengesRead *read) {
    read->count = 0;
    submit(store->reader, &read->job, read_challenges);
}

static void keep_due(void *context, const char *const *columns) {
    DueRead *read = context;
    SET_TEXT(read->ids[read->count], columns[0] ? columns[0] : "");
    read->count++;
    read->after = db_number(columns[1]);
}

static void read_due(Job *job, Database *database) {
    const DueRead *read = (DueRead *)job;
    games_select_due(database, read->after, read->time, MOST_DUE, keep_due, job);
}

void store_read_due(Store *store, DueRead *read) {
    if (read->count < MOST_DUE)
        read->after = 0;
    read->count = 0;
    submit(store->reader, &read->job, read_due);
}

void store_keep_house(Store *store, Housekeeping *housekeeping) {
    submit(store->reader, &housekeeping->job, nodes_keep_house);
}
