// Members, guests and bots, for the tests of all that is not a game.
#ifndef TESTS_GAMES_PEOPLE_H
#define TESTS_GAMES_PEOPLE_H

#include "support.h"

#define PASSWORD "plum trombone weather"
#define MINUTE 60000LL
#define HOUR (60 * MINUTE)
#define expect_refused(reply, reason) expect(reply, "{'type':'error','reason':'%s'}", reason)

// The other node on PostgreSQL, which is then opened. On SQLite there is only the first.
Node *far_node(void);

// A browser, which keeps the cookie that it is given.
typedef struct {
    const char *address; // NULL for one that is spared the limits
    const char *cookie, *recovery_code;
} Browser;

#define post_to(browser, route, ...) post_with(browser, route, text(__VA_ARGS__))
json_t *post_with(Browser *browser, const char *route, const char *fields);
json_t *get_as(const Browser *browser, const char *path);
#define get_json(...) get_as(&(Browser){0}, text(__VA_ARGS__))

Browser signed_up(const char *name);
json_t *sign_in(Browser *browser, const char *name, const char *password);

// Each has identified itself.
Client *connect_at(Node *where, const Browser *browser);
Client *member_at(Node *where, const char *name);
Client *guest_at(Node *where, const char *nickname);
#define member(name) member_at(&node, name)
#define guest(nickname) guest_at(&node, nickname)

// As the host does it.
void ban(const char *name);
void mute(const char *name);

// Moves the date and the nodes' clocks.
void let_pass(int64_t ms);

// These use the seat that the client's person holds.
json_t *own_move(Client *client, const char *game, int ply, const char *move);
json_t *own_act(Client *client, const char *game, const char *action);

// Both move, and then the loser resigns. With no loser, they agree a draw.
void play_out(const char *game, Client *white, Client *black, const Client *loser);

// The first of a list whose field has that text, or NULL.
json_t *item_with(const json_t *list, const char *key, const char *value);

#endif
