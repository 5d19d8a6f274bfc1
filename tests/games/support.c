#include "support.h"

#include <ftw.h>
#include <poll.h>
#include <stdio.h>

enum { MAX_CLIENTS = 256 };

Node node, other_node;
const char *test_folder;
int64_t date_ms;

static Node *const nodes[] = {&node, &other_node};

static json_t *kept;
static Client clients[MAX_CLIENTS];
static size_t client_count;
static int last_ref;

static json_t *keep(json_t *value) {
    assert_int_equal(json_array_append_new(kept, value), 0);
    return value;
}

const char *text(const char *format, ...) {
    char buffer[32768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, sizeof buffer, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
    va_end(arguments);
    for (char *quote = buffer; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json_string_value(keep(json_string_nocheck(buffer)));
}

const char *string_at(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    if (!string)
        fail_msg("no %s in %s", key, json_dumps(object, 0));
    return string ? string : "";
}

int64_t number_at(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static bool matches(const json_t *actual, json_t *pattern) {
    if (json_is_array(pattern)) {
        for (size_t i = 0; i < json_array_size(pattern); i++)
            if (!matches(json_array_get(actual, i), json_array_get(pattern, i)))
                return false;
        return json_is_array(actual) && json_array_size(actual) == json_array_size(pattern);
    }
    if (!json_is_object(pattern))
        return json_equal(actual, pattern);
    for (void *at = json_object_iter(pattern); at; at = json_object_iter_next(pattern, at))
        if (!matches(json_object_get(actual, json_object_iter_key(at)), json_object_iter_value(at)))
            return false;
    return json_is_object(actual);
}

void expect_at(const char *file, int line, const json_t *actual, const char *pattern) {
    if (matches(actual, keep(json_loads(pattern, 0, NULL))))
        return;
    print_error("wanted %s\n", pattern);
    print_error("got %s\n", actual ? json_dumps(actual, 0) : "nothing");
    _fail(file, line);
}

static void receive(void *connection, const char *message, size_t size, bool droppable) {
    Client *client = connection;
    assert_non_null(client->session);
    json_t *parsed = keep(json_loadb(message, size, 0, NULL));
    assert_int_equal(droppable, strcmp(string_at(parsed, "type"), "view") == 0);
    json_array_append(client->inbox, parsed);
}

static void note(void *context, const char *event, const char *const *fields) {
    for (; *fields; fields += 2)
        event = text("%s %s=%s", event, fields[0], fields[1]);
    json_array_append_new(((Node *)context)->log, json_string(event));
}

int count_logged(const Node *which, const char *words) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(which->log); i++)
        count += strstr(json_string_value(json_array_get(which->log, i)), words) != NULL;
    return count;
}

static int64_t steady_ms(void *context) {
    return ((Node *)context)->now;
}

static int64_t read_date(void *context) {
    (void)context;
    return date_ms;
}

void open_node(Node *which) {
    char error[ERROR_SIZE];
    which->protocol = protocol_open(&which->loop, &which->settings, error);
    assert_string_equal(error, "");
    assert_non_null(which->protocol);
}

void close_node(Node *which) {
    for (size_t i = 0; i < client_count; i++)
        if (clients[i].session && clients[i].node == which)
            leave(&clients[i]);
    if (which->protocol)
        protocol_close(which->protocol);
    which->protocol = NULL;
    uv_run(&which->loop, UV_RUN_DEFAULT);
}

void restart_after(int64_t outage_ms) {
    close_node(&node);
    node.now += outage_ms;
    open_node(&node);
}

static void prepare_node(Node *which, StorePlace place, int64_t now) {
    *which = (Node){.settings = {.games = {.place = place,
                                           .open_games_per_client = 3,
                                           .open_games = 200,
                                           .challenge_expiry_s = EXPIRY_MS / 1000,
                                           .absence_s = ABSENCE_MS / 1000,
                                           .lag_allowance_ms = LAG_ALLOWANCE_MS,
                                           .log = note,
                                           .steady_ms = steady_ms,
                                           .date_ms = read_date,
                                           .context = which},
                                 .watches_per_connection = 2,
                                 .send = receive},
                    .now = now,
                    .log = keep(json_array())};
    uv_loop_init(&which->loop);
}

int set_up(void **state) {
    (void)state;
    kept = json_array();
    client_count = 0;
    date_ms = 1800000000000;
    char folder[4096];
    snprintf(folder, sizeof folder, "%s/orrery-games-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert_non_null(mkdtemp(folder));
    test_folder = text("%s", folder);
    StorePlace place = on_postgres() ? (StorePlace){.url = site_address()}
                                     : (StorePlace){.folder = text("%s/new/data", folder)};
    // Steady clocks have nothing in common.
    prepare_node(&node, place, 1000);
    prepare_node(&other_node, place, 1000 + DAY);
    open_node(&node);
    return 0;
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int tear_down(void **state) {
    (void)state;
    // Any lock that a failed test holds goes first.
    site_leave();
    int failed = 0;
    for (size_t i = 0; i < COUNT(nodes); i++) {
        close_node(nodes[i]);
        failed |= uv_loop_close(&nodes[i]->loop);
    }
    failed |= nftw(test_folder, remove_file, 8, FTW_DEPTH | FTW_PHYS);
    json_decref(kept);
    return failed;
}

Client *enter_at(Node *where, const char *address) {
    assert_true(client_count < MAX_CLIENTS);
    Client *client = &clients[client_count++];
    *client = (Client){.node = where,
                       .session = session_open(where->protocol, client, address),
                       .inbox = keep(json_array())};
    return client;
}

void leave(Client *client) {
    Session *session = client->session;
    client->session = NULL;
    session_close(session);
}

int post(Client *client, const char *fields) {
    const char *message = text("{'ref':%d,%s}", ++last_ref, fields);
    session_receive(client->session, message, strlen(message));
    return last_ref;
}

static bool is_out_of_patience(uint64_t began) {
    return (uv_hrtime() - began) / 1000000000 >= PATIENCE_S;
}

// Each node has a loop of its own, so that one can stand still while the other runs.
void turn_loop(uint64_t began) {
    assert_false(is_out_of_patience(began));
    struct pollfd events[COUNT(nodes)];
    int wait_ms = 20;
    for (size_t i = 0; i < COUNT(nodes); i++) {
        bool runs = nodes[i]->protocol && !nodes[i]->is_frozen;
        events[i] = (struct pollfd){.fd = runs ? uv_backend_fd(&nodes[i]->loop) : -1, .events = POLLIN};
        if (runs && uv_backend_timeout(&nodes[i]->loop) == 0)
            wait_ms = 0;
    }
    poll(events, COUNT(events), wait_ms);
    for (size_t i = 0; i < COUNT(nodes); i++)
        if (events[i].fd >= 0)
            uv_run(&nodes[i]->loop, UV_RUN_NOWAIT);
}

void run_for(int real_ms) {
    uint64_t end = uv_hrtime() + real_ms * 1000000ULL;
    await(uv_hrtime() > end);
}

static json_t *latest_with(const Client *client, const char *key, const json_t *value) {
    for (size_t i = json_array_size(client->inbox); i-- > 0;)
        if (json_equal(json_object_get(json_array_get(client->inbox, i), key), value))
            return json_array_get(client->inbox, i);
    return NULL;
}

json_t *reply_to(Client *client, int ref) {
    const json_t *wanted = keep(json_integer(ref));
    await(latest_with(client, "ref", wanted));
    return latest_with(client, "ref", wanted);
}

json_t *ask_with(Client *client, const char *fields) {
    return reply_to(client, post(client, fields));
}

json_t *latest(const Client *client, const char *type) {
    return latest_with(client, "type", keep(json_string(type)));
}

void await_message_at(const char *file, int line, const Client *client, const char *pattern) {
    json_t *wanted = keep(json_loads(pattern, 0, NULL));
    const json_t *type = json_object_get(wanted, "type");
    await(matches(latest_with(client, "type", type), wanted) || is_out_of_patience(began));
    expect_at(file, line, latest_with(client, "type", type), pattern);
}

static json_t *take_seat(Client *client, json_t *seat) {
    expect(seat, "{'type':'seated'}");
    client->game = string_at(seat, "game");
    client->secret = string_at(seat, "secret");
    return seat;
}

json_t *create(Client *client, const char *fields) {
    return take_seat(client, ask(client, "'type':'create',%s", fields));
}

json_t *join(Client *client, const json_t *creators_seat) {
    return take_seat(client, ask(client, "'type':'join','game':'%s','invitation':'%s'",
                                 string_at(creators_seat, "game"), string_at(creators_seat, "invitation")));
}

json_t *watch(Client *client) {
    return ask(client, "'type':'watch','game':'%s','secret':'%s'", client->game, client->secret);
}

Pair begin(const char *fields) {
    Pair pair = {enter(NULL), enter(NULL), NULL};
    join(pair.black, create(pair.white, text("'colour':'white',%s", fields)));
    pair.id = pair.white->game;
    watch(pair.white);
    watch(pair.black);
    return pair;
}

Client *reconnect(Node *where, const Client *old, const char *game) {
    Client *client = enter_at(where, NULL);
    client->game = game;
    client->secret = old->secret;
    expect(watch(client), "{'type':'watching'}");
    return client;
}

Pair come_back(Pair pair) {
    pair.white = reconnect(pair.white->node, pair.white, pair.id);
    pair.black = reconnect(pair.black->node, pair.black, pair.id);
    return pair;
}

int post_move(Client *client, int ply, const char *move) {
    return post(client, text("'type':'move','game':'%s','secret':'%s','ply':%d,'move':'%s'", client->game,
                             client->secret, ply, move));
}

json_t *move(Client *client, int ply, const char *move) {
    return reply_to(client, post_move(client, ply, move));
}

json_t *act(Client *client, const char *action) {
    return ask(client, "'type':'act','game':'%s','secret':'%s','action':'%s'", client->game, client->secret,
               action);
}

void play(Pair pair, const char *moves) {
    while (*moves) {
        int length = (int)strcspn(moves, " ");
        const json_t *game = game_of(pair.id);
        Client *mover = strcmp(string_at(game, "turn"), "white") == 0 ? pair.white : pair.black;
        expect_ok(move(mover, (int)number_at(game, "ply"), text("%.*s", length, moves)));
        moves += length + (moves[length] == ' ');
    }
}

static void keep_document(void *out, Document document) {
    *(Document *)out = document;
}

json_t *kept_json(const char *json) {
    return keep(json_loads(json, 0, NULL));
}

Document answer_at(Node *where, ApiRequest request) {
    Document document = {0};
    const char *question_mark = strchr(request.path, '?');
    if (question_mark) {
        request.query = question_mark + 1;
        request.path = text("%.*s", (int)(question_mark - request.path), request.path);
    }
    protocol_answer(where->protocol, &request, keep_document, &document);
    await(document.body);
    char *body = document.body;
    document.body = (char *)json_string_value(keep(json_stringn(body, document.size)));
    free(body);
    return document;
}

const char *get_at(Node *where, const char *path, unsigned status) {
    Document document = answer_at(where, (ApiRequest){.path = path});
    assert_int_equal(document.status, status);
    return document.body;
}

json_t *game_at(Node *where, const char *id) {
    return keep(json_loads(get_at(where, text("games/%s", id), 200), 0, NULL));
}
