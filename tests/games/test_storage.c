// The disk: what is on it when, what happens when it is full, and which files are refused.
#include "support.h"

#include "server/store/maintenance.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *database(void) {
    return text("%s/orrery.db", world.settings.games.place.folder);
}

static void run_sql(const char *sql) {
    sqlite3 *connection;
    assert_int_equal(sqlite3_open(database(), &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

static void expect_refusal(const char *words) {
    char error[ERROR_SIZE];
    assert_null(protocol_open(&world.loop, &world.settings, error));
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
    FILE *file = fopen(database(), "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, offset, SEEK_SET), 0);
    fprintf(file, "%200s", "scribble");
    fclose(file);
}

static void set_disk_full(bool full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void nobody_is_told_before_the_commit(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    Client *newcomer = enter(NULL);
    json_array_clear(pair.white->inbox);
    // The commit waits for this lock.
    sqlite3 *holder;
    assert_int_equal(sqlite3_open(database(), &holder), SQLITE_OK);
    assert_int_equal(sqlite3_exec(holder, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    post_move(pair.white, 0, "e4");
    post(pair.white, "'type':'create','listed':true," CHESS);
    int ref = post(newcomer, text("'type':'watch','game':'%s'", pair.id));
    post(newcomer, text("'type':'games','games':['%s']", pair.id));
    expect(ask(newcomer, "'type':'%s'", "lobby"), "{'challenges':[]}");
    run_for(50);
    expect(newcomer->inbox, "[{'type':'lobby'}]");
    expect(pair.white->inbox, "[]");
    leave(pair.black);
    expect(pair.white->inbox, "[{'type':'game','ply':0}]");
    sqlite3_close(holder);
    reply_to(newcomer, ref);
    expect(latest(newcomer, "game"), "{'from':0,'moves':['e2e4']}");
}

static void closing_saves_what_is_pending(void **state) {
    (void)state;
    Pair pair = begin(CHESS);
    post_move(pair.white, 0, "e4");
    post_move(pair.black, 1, "e5");
    post_move(pair.white, 2, "Nf3");
    restart_after(0);
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5','g1f3']}");
}

static void a_killed_server_keeps_its_moves_and_the_time_spent(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    close_node();
    pid_t child = fork();
    if (child == 0) {
        alarm(120);
        uv_loop_fork(&world.loop);
        open_node();
        play(come_back(pair), "e4 e5");
        uint64_t commits = protocol_figures(world.protocol).commits;
        world.now += 20000;
        await(protocol_figures(world.protocol).commits > commits);
        raise(SIGKILL);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    world.now += DAY;
    open_node();
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5'],'clockMs':{'white':40000,'black':60000}}");
}

static void a_full_disk_refuses_changes_and_stops_the_clocks(void **state) {
    (void)state;
    Pair pair = begin(BLITZ), finished = begin(CHESS);
    play(pair, "e4 e5");
    act(finished.white, "resign");
    act(finished.white, "offer-rematch");
    Client *client = enter("192.0.2.1");
    json_array_clear(pair.black->inbox);
    set_disk_full(true);
    const json_t *replies[] = {move(pair.white, 2, "Nf3"), act(pair.white, "resign"),
                               act(finished.black, "offer-rematch")};
    for (int i = 0; i < 4; i++)
        ask(client, "'type':'create',%s", CHESS);
    world.now += DAY;
    run_for(150);
    GamesFigures figures = protocol_figures(world.protocol);
    set_disk_full(false);

    for (size_t i = 0; i < COUNT(replies); i++)
        expect_error(replies[i], "storage");
    expect(client->inbox, "[{'code':'storage'},{'code':'storage'},{'code':'storage'},{'code':'storage'}]");
    expect(pair.black->inbox, "[]");
    assert_true(figures.storage_failing && figures.failed_commits >= 7 && figures.games_created == 2);
    expect(game_of(finished.id), "{'next':null}");
    await(latest(pair.black, "game"));
    assert_false(protocol_figures(world.protocol).storage_failing);
    expect(latest(pair.black, "game"), "{'ply':2,'status':'playing','clockMs':{'white':60000}}");
    play(pair, "d4");
    restart_after(0);
    expect(game_of(pair.id), "{'moves':['e2e4','e7e5','d2d4']}");
}

static void a_flag_that_cannot_be_saved_is_not_told(void **state) {
    (void)state;
    Pair pair = begin(BLITZ);
    play(pair, "e4 e5");
    world.now += 60000;
    set_disk_full(true);
    const json_t *reply = move(pair.white, 2, "Nf3");
    set_disk_full(false);
    expect_error(reply, "storage");
    expect(game_of(pair.id), "{'status':'playing'}");
    await((world.now += 1000, protocol_figures(world.protocol).games_finished == 1));
    expect(latest(pair.black, "game"), "{'ending':'timeout'}");
}

static void secrets_are_in_neither_the_file_nor_the_log(void **state) {
    (void)state;
    Client *host = enter("192.0.2.1"), *guest = enter(NULL);
    const json_t *seat = create(host, CHESS ",'name':'findable'");
    join(guest, seat);
    const char *const hidden[] = {host->secret, guest->secret, string_at(seat, "invitation"), "192.0.2.1"};
    close_node();
    char *log = json_dumps(world.log, 0);
    const char *const places[] = {contents(database()), log};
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
    const char *running = world.settings.games.place.folder, *copy = text("%s/orrery.db", world.root);
    char error[ERROR_SIZE];
    assert_false(store_back_up(world.root, copy, error));
    assert_int_not_equal(access(copy, F_OK), 0);
    assert_true(store_back_up(running, copy, error));
    play(pair, "e5");
    assert_false(store_back_up(running, copy, error));
    assert_non_null(strstr(error, "already exists"));
    world.settings.games.place.folder = world.root;
    restart_after(0);
    play(come_back(pair), "c5");
    expect(game_of(pair.id), "{'moves':['e2e4','c7c5']}");
}

static void files_that_cannot_be_used_are_refused(void **state) {
    (void)state;
    expect_refusal("another server is using it");
    play(begin(CHESS), "e4");
    close_node();
    run_sql("PRAGMA user_version = 99");
    expect_refusal("version 99, from a newer Orrery");
    run_sql("PRAGMA user_version = 3");
    open_node();
    close_node();
    overwrite(8192);
    expect_refusal("is damaged");
    overwrite(0);
    expect_refusal("not an Orrery database");
    unlink(database());
    run_sql("CREATE TABLE recipes (name)");
    expect_refusal("not an Orrery database");
    assert_null(strstr(contents(database()), "games"));
    world.settings.games.place.folder = database();
    expect_refusal("Not a directory");
}

static void open_sample(const char *path) {
    close_node();
    unlink(database());
    run_sql(contents(path));
    open_node();
    Client *white = enter(NULL), *black = enter(NULL);
    expect(create(white, CHESS ",'secret':'" SECRET "'"),
           "{'colour':'white','invitation':'M4lVBBBTtf71CPqc'}");
    black->secret = OTHER_SECRET;
    Pair pair = come_back((Pair){white, black, white->game});
    expect(latest(pair.black, "game"),
           "{'setup':{'variant':'space','stars':'c3,f3'},'moves':['Ce2Be4','Ae7Be5','Cg1Af3'],"
           "'clockMs':{'white':57000,'black':59000},'drawOffer':'white','players':{'white':{'name':'Zoë'}}}");
    play(pair, "Nc6/B");
    assert_non_null(strstr(get("games/w2XlSwvhK1Cn.pgn", 200), "Qh4# 0-1"));
    expect(ask(white, "'type':'%s'", "lobby"), "{'challenges':[{'clock':{'days':3}}]}");
}

static void a_version_1_database_is_opened(void **state) {
    (void)state;
    open_sample(SAMPLE_FOLDER "/version-1.sql");
}

static void a_version_2_database_is_opened(void **state) {
    (void)state;
    open_sample(SAMPLE_FOLDER "/version-2.sql");
}

static void only_the_newest_unplayed_games_are_kept(void **state) {
    (void)state;
    Pair played = begin(CHESS), lapsed = begin(CHESS);
    act(played.white, "resign");
    play(lapsed, "e4 e5");
    world.now += 180 * DAY;
    expect_error(act(lapsed.white, "resign"), "illegal");
    Client *client = enter(NULL);
    create(client, CHESS);
    act(client, "abort");
    close_node();
    run_sql(text("UPDATE games SET created = 0; CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS"
                 " (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 9999)"
                 " SELECT games.* FROM games, numbers WHERE id = '%s';"
                 "UPDATE copies SET id = printf('copy%%08d', rowid), created = rowid;"
                 "INSERT INTO games SELECT * FROM copies",
                 client->game));
    open_node();
    expect(game_of(client->game), "{'ending':'aborted'}");
    Client *last = enter(NULL);
    create(last, CHESS);
    act(last, "abort");
    get(text("games/%s", client->game), 404);
    expect(game_of("copy00000001"), "{'ending':'aborted'}");
    expect(game_of(last->game), "{'ending':'aborted'}");
    expect(game_of(played.id), "{'ending':'resignation'}");
    expect(game_of(lapsed.id), "{'ending':'expired'}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(nobody_is_told_before_the_commit),
        GAMES_TEST(closing_saves_what_is_pending),
        GAMES_TEST(a_killed_server_keeps_its_moves_and_the_time_spent),
        GAMES_TEST(a_full_disk_refuses_changes_and_stops_the_clocks),
        GAMES_TEST(a_flag_that_cannot_be_saved_is_not_told),
        GAMES_TEST(secrets_are_in_neither_the_file_nor_the_log),
        GAMES_TEST(a_backup_is_made_while_the_server_runs),
        GAMES_TEST(files_that_cannot_be_used_are_refused),
        GAMES_TEST(a_version_1_database_is_opened),
        GAMES_TEST(a_version_2_database_is_opened),
        GAMES_TEST(only_the_newest_unplayed_games_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
