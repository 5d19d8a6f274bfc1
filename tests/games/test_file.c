// SQLite's file: what is in it, what a failing disk leaves there, and which files are opened or refused.
#include "faults.h"
#include "people.h"

#include "server/store/maintenance.h"
#include "server/store/schema.h"

#include <limits.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static void expect_refusal(const char *words) {
    char error[ERROR_SIZE];
    assert_null(protocol_open(&node.loop, &node.settings, error));
    if (!strstr(error, words))
        fail_msg("%s", error);
}

// NULs become spaces, so that the whole can be searched.
static const char *contents(const char *path) {
    static char bytes[1 << 20];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes - 1, file);
    assert_true(feof(file));
    fclose(file);
    for (size_t i = 0; i < size; i++)
        bytes[i] = bytes[i] ? bytes[i] : ' ';
    bytes[size] = '\0';
    return bytes;
}

static void overwrite(long offset) {
    FILE *file = fopen(database_file(), "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, offset, SEEK_SET), 0);
    fprintf(file, "%200s", "scribble");
    fclose(file);
}

// SQLite's own files, but the log's writes and syncs can be made to fail.
static sqlite3_vfs *real_vfs;
static const sqlite3_io_methods *real_methods;
static atomic_int writes_left = INT_MAX;
static atomic_bool syncs_fail;

static int write_log(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset) {
    return writes_left-- > 0 ? real_methods->xWrite(file, bytes, size, offset) : SQLITE_IOERR_WRITE;
}

static int sync_log(sqlite3_file *file, int flags) {
    return syncs_fail ? SQLITE_IOERR_FSYNC : real_methods->xSync(file, flags);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags) {
    (void)vfs;
    static sqlite3_io_methods methods;
    int code = real_vfs->xOpen(real_vfs, name, file, flags, out_flags);
    if (code != SQLITE_OK || !(flags & SQLITE_OPEN_WAL))
        return code;
    if (!real_methods) {
        real_methods = file->pMethods;
        methods = *real_methods;
        methods.xWrite = write_log;
        methods.xSync = sync_log;
    }
    file->pMethods = &methods;
    return code;
}

static void use_failing_disk(void) {
    static sqlite3_vfs vfs;
    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "failing";
    vfs.xOpen = open_file;
    sqlite3_vfs_register(&vfs, true);
}

static bool move_without_a_sync(Pair pair) {
    play(pair, "e4");
    syncs_fail = true;
    expect_error(move(pair.black, 1, "e5"), "unconfirmed");
    expect(latest(pair.white, "game"), "{'ply':1}");
    return true;
}

// The move may be there or not, and a repeat settles it either way.
static void a_failed_sync_is_unconfirmed_and_a_crash_leaves_the_game_whole(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    crash_after(move_without_a_sync, pair);
    open_node(&node);
    assert_in_range(number_at(game_of(pair.id), "ply"), 1, 2);
    expect_ok(move(come_back(pair).black, 1, "e5"));
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5']}");
}

static void a_move_that_replaces_an_unconfirmed_one_is_the_one_that_stays(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    move_without_a_sync(pair);
    syncs_fail = false;
    expect_ok(move(pair.black, 1, "c5"));
    restart_after(0);
    expect(game_of(pair.id), "{'moves':['e2e4','c7c5']}");
}

static int writes_allowed;

static bool move_with_few_writes(Pair pair) {
    writes_left = writes_allowed;
    const json_t *reply = move(pair.white, 0, "e4");
    if (strcmp(string_at(reply, "type"), "ok") == 0)
        return true;
    expect_error(reply, "storage");
    return false;
}

static void whichever_write_fails_a_refused_move_is_not_there_after_a_crash(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    bool accepted = false;
    for (writes_allowed = 0; !accepted; writes_allowed++) {
        assert_true(writes_allowed < 50);
        accepted = crash_after(move_with_few_writes, pair);
        open_node(&node);
        expect(game_of(pair.id), "{'ply':%d}", accepted);
    }
    assert_true(writes_allowed > 2);
}

static void secrets_are_in_neither_the_file_nor_the_log(void **state) {
    (void)state;
    Client *host = enter("192.0.2.1"), *guest = enter(NULL);
    const json_t *seat = create(host, CHESS ",'name':'findable'");
    join(guest, seat);
    Browser browser = {.address = "192.0.2.1"};
    post_to(&browser, "sign-up", "'name':'Ana','password':'" PASSWORD "'");
    sign_in(&(Browser){.address = "192.0.2.1"}, "Ana", "mistyped");
    const char *token =
        string_at(ask(connect_at(&node, &browser), "'type':'bot-token','name':'Robot'"), "token");
    const char *const hidden[] = {
        host->secret, guest->secret, string_at(seat, "invitation"),    "192.0.2.1",
        PASSWORD,     "mistyped",    strrchr(browser.cookie, '=') + 1, browser.recovery_code,
        token};
    close_node(&node);
    char *log = json_dumps(node.log, 0);
    const char *const places[] = {contents(database_file()), log};
    for (size_t place = 0; place < COUNT(places); place++) {
        assert_non_null(strstr(places[place], "findable"));
        for (size_t i = 0; i < COUNT(hidden); i++)
            assert_null(strstr(places[place], hidden[i]));
    }
    free(log);
}

static void a_backup_is_made_while_the_server_runs(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    play(pair, "e4");
    const char *running = node.settings.games.place.folder, *copy = text("%s/orrery.db", test_folder);
    char error[ERROR_SIZE];
    assert_false(store_back_up(test_folder, copy, error));
    assert_int_not_equal(access(copy, F_OK), 0);
    assert_true(store_back_up(running, copy, error));
    play(pair, "e5");
    assert_false(store_back_up(running, copy, error));
    assert_non_null(strstr(error, "already exists"));
    node.settings.games.place.folder = test_folder;
    restart_after(0);
    play(come_back(pair), "c5");
    expect(game_of(pair.id), "{'moves':['e2e4','c7c5']}");
}

static void files_that_cannot_be_used_are_refused(void **state) {
    (void)state;
    expect_refusal("another server is using it");
    play(begin(CHESS), "e4");
    close_node(&node);
    run_sql("PRAGMA user_version = 99");
    expect_refusal("version 99, from a newer Orrery");
    run_sql(text("PRAGMA user_version = %d", SCHEMA_VERSION));
    open_node(&node);
    close_node(&node);
    overwrite(8192);
    expect_refusal("is damaged");
    overwrite(0);
    expect_refusal("not an Orrery database");
    unlink(database_file());
    run_sql("CREATE TABLE recipes (name)");
    expect_refusal("not an Orrery database");
    assert_null(strstr(contents(database_file()), "games"));
    node.settings.games.place.folder = database_file();
    expect_refusal("Not a directory");
}

static void open_sample(int version) {
    close_node(&node);
    unlink(database_file());
    run_sql(contents(text(SAMPLE_FOLDER "/version-%d.sql", version)));
    open_node(&node);
}

static void every_version_has_a_sample_that_opens_whole(void **state) {
    (void)state;
    for (int version = 1; version <= SCHEMA_VERSION; version++) {
        open_sample(version);
        Client *white = enter(NULL), *black = enter(NULL);
        expect(create(white, CHESS ",'secret':'" SECRET "'"),
               "{'colour':'white','invitation':'M4lVBBBTtf71CPqc'}");
        black->secret = OTHER_SECRET;
        Pair pair = come_back((Pair){white, black, white->game});
        expect(latest(pair.black, "game"),
               "{'setup':{'variant':'space','stars':'c3,f3'},'moves':['Ce2Be4','Ae7Be5','Cg1Af3'],"
               "'clockMs':{'white':57000,'black':59000},'drawOffer':'white','players':{'white':{'name':'Zoë'}"
               "}}");
        play(pair, "Nc6/B");
        assert_non_null(strstr(get("games/w2XlSwvhK1Cn.pgn", 200), "Qh4# 0-1"));
        expect(ask(white, "'type':'%s'", "lobby"), "{'challenges':[{'clock':{'days':3}}]}");
    }
}

static void members_and_events_open_whole(void **state) {
    (void)state;
    for (int version = 4; version <= SCHEMA_VERSION; version++) {
        open_sample(version);
        Browser browser = {0};
        expect(sign_in(&browser, "ana", PASSWORD), "{'name':'Ana'}");
        const json_t *export = get_as(&browser, "export");
        expect(export,
               "{'bots':['Robot'],'ratings':[{'rating':1741,'wins':1}],'chat':[{'phrase':'good-game'}],"
               "'blocks':[{'name':'Bo'}],'reports':[{'reason':'Too good'}],'games':[{'rated':true}]}");
        expect(
            get_json("events/%s", string_at(json_array_get(json_object_get(export, "events"), 0), "event")),
            "{'name':'Cup','status':'finished','standings':[{'name':'Ana','points':1.0},{'name':'Bo'}]}");
    }
}

// Nobody asks for the game, so it is found by its deadline, which versions 1 and 2 did not store.
static void a_running_clock_survives_an_upgrade(void **state) {
    (void)state;
    for (int version = 1; version <= SCHEMA_VERSION; version++) {
        open_sample(version);
        node.now += 58999;
        expect(game_of("AwsksIWsaCmR"), "{'ticking':'black','clockMs':{'white':57000,'black':1}}");
        restart_after(DAY);
        node.now += 1;
        await(protocol_figures(node.protocol).games_finished == 1);
        expect(game_of("AwsksIWsaCmR"), "{'ending':'timeout','winner':'white'}");
    }
}

int main(void) {
    use_failing_disk();
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_failed_sync_is_unconfirmed_and_a_crash_leaves_the_game_whole),
        GAMES_TEST(a_move_that_replaces_an_unconfirmed_one_is_the_one_that_stays),
        GAMES_TEST(whichever_write_fails_a_refused_move_is_not_there_after_a_crash),
        GAMES_TEST(secrets_are_in_neither_the_file_nor_the_log),
        GAMES_TEST(a_backup_is_made_while_the_server_runs),
        GAMES_TEST(files_that_cannot_be_used_are_refused),
        GAMES_TEST(every_version_has_a_sample_that_opens_whole),
        GAMES_TEST(members_and_events_open_whole),
        GAMES_TEST(a_running_clock_survives_an_upgrade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
