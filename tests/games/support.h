// Nodes on a store of their own, each with a fake transport and a clock that moves only when a test moves it.
// JSON is written with ' for ". What these functions return lives until the test ends.
#ifndef TESTS_GAMES_SUPPORT_H
#define TESTS_GAMES_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "server/protocol/protocol.h"
#include "site.h"

#include <cmocka.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define FORMAT(position) __attribute__((format(printf, position, (position) + 1)))
#define GAMES_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

#define CHESS "'setup':{'variant':'chess'}"
#define BLITZ CHESS ",'clock':{'initialMs':60000,'incrementMs':2000}"
#define DAYS CHESS ",'clock':{'days':3}"
#define SECRET "aSecretOfTheRightLength"
#define OTHER_SECRET "anotherSecretOfGoodLength"
#define DAY 86400000LL

enum { EXPIRY_MS = 600000, ABSENCE_MS = 30000, LAG_ALLOWANCE_MS = 500, PATIENCE_S = 60 };

// How long past a deadline a node waits for a move that another node may have taken.
enum { GRACE_MS = LAG_ALLOWANCE_MS + 500 };

typedef struct {
    uv_loop_t loop;
    Protocol *protocol; // NULL while it is closed
    ProtocolSettings settings;
    int64_t now;    // steady
    bool is_frozen; // its loop does not run
    json_t *log;    // of lines
} Node;

// A test starts with the first open. Where no node is named, that one is meant.
extern Node node, other_node;

// Unix time, for all but games.
extern int64_t date_ms;

// SQLite's data folder is inside it.
extern const char *test_folder;

typedef struct {
    Node *node;
    Session *session;
    json_t *inbox;
    const char *game, *secret; // once it is seated
} Client;

typedef struct {
    Client *white, *black;
    const char *id;
} Pair;

int set_up(void **state);
int tear_down(void **state);

void open_node(Node *which);
void close_node(Node *which);
void restart_after(int64_t outage_ms);

// How many lines of its log contain the words.
int count_logged(const Node *which, const char *words);

FORMAT(1) const char *text(const char *format, ...);
const char *string_at(const json_t *object, const char *key);
int64_t number_at(const json_t *object, const char *key);

// Fails unless `actual` has all that the pattern has.
#define expect(actual, ...) expect_at(__FILE__, __LINE__, actual, text(__VA_ARGS__))
#define expect_ok(reply) expect(reply, "{'type':'ok'}")
#define expect_error(reply, code) expect(reply, "{'type':'error','code':'%s'}", code)
void expect_at(const char *file, int line, const json_t *actual, const char *pattern);

// The same for the client's latest message of the pattern's type, which may have yet to come.
#define await_message(client, ...) await_message_at(__FILE__, __LINE__, client, text(__VA_ARGS__))
void await_message_at(const char *file, int line, const Client *client, const char *pattern);

// `address` is NULL for a client that is spared the limits.
Client *enter_at(Node *where, const char *address);
#define enter(address) enter_at(&node, address)
void leave(Client *client);

// Sends a request with these fields, without running the loop, and returns its ref.
int post(Client *client, const char *fields);
json_t *reply_to(Client *client, int ref);
#define ask(client, ...) ask_with(client, text(__VA_ARGS__))
json_t *ask_with(Client *client, const char *fields);

// The latest message of a type that has come, or NULL.
json_t *latest(const Client *client, const char *type);

// Runs the loops until the condition holds.
#define await(condition)                                                                                     \
    for (uint64_t began = uv_hrtime(); !(condition);)                                                        \
    turn_loop(began)
void turn_loop(uint64_t began);

#define await_games_in_memory(count) await(protocol_figures(node.protocol).games_in_memory == (count))

// Lets the nodes' timers have a turn.
void run_for(int real_ms);

json_t *create(Client *client, const char *fields);
json_t *join(Client *client, const json_t *creators_seat);
json_t *watch(Client *client);

// Both are seated and watching.
Pair begin(const char *fields);

// New connections to the same seats.
Client *reconnect(Node *where, const Client *old, const char *game);
Pair come_back(Pair pair);

int post_move(Client *client, int ply, const char *move);
json_t *move(Client *client, int ply, const char *move);
json_t *act(Client *client, const char *action);

// Plays moves that are separated by spaces.
void play(Pair pair, const char *moves);

// By the HTTP routes. The path may have a query.
json_t *kept_json(const char *json);
Document answer_at(Node *where, ApiRequest request); // its body lives until the test ends
const char *get_at(Node *where, const char *path, unsigned status);
json_t *game_at(Node *where, const char *id);
#define get(path, status) get_at(&node, path, status)
#define game_of(id) game_at(&node, id)

#endif
