#include "people.h"

#include "server/games/replica.h"
#include "server/players/moderation.h"
#include "server/players/names.h"
#include "server/site/consequences.h"
#include "server/store/maintenance.h"
#include "server/store/tables/site.h"

Node *far_node(void) {
    if (on_postgres() && !other_node.protocol) {
        other_node.settings.site = node.settings.site;
        open_node(&other_node);
    }
    return on_postgres() ? &other_node : &node;
}

json_t *post_with(Browser *browser, const char *route, const char *fields) {
    const char *body = text("{%s}", fields);
    Document document = answer_at(&node, (ApiRequest){.path = route,
                                                      .cookies = browser->cookie,
                                                      .client = browser->address,
                                                      .body = body,
                                                      .body_size = strlen(body)});
    json_t *reply = kept_json(document.body);
    assert_int_equal(document.status == 200, strcmp(string_at(reply, "type"), "error") != 0);
    if (*document.set_cookie)
        browser->cookie =
            text("theme=dark; %.*s", (int)strcspn(document.set_cookie, ";"), document.set_cookie);
    if (json_object_get(reply, "recoveryCode"))
        browser->recovery_code = string_at(reply, "recoveryCode");
    return reply;
}

json_t *get_as(const Browser *browser, const char *path) {
    return kept_json(answer_at(&node, (ApiRequest){.path = path, .cookies = browser->cookie}).body);
}

Browser signed_up(const char *name) {
    Browser browser = {0};
    expect(post_to(&browser, "sign-up", "'name':'%s','password':'" PASSWORD "'", name),
           "{'type':'signed-in'}");
    return browser;
}

json_t *sign_in(Browser *browser, const char *name, const char *password) {
    return post_to(browser, "sign-in", "'name':'%s','password':'%s'", name, password);
}

Client *connect_at(Node *where, const Browser *browser) {
    Client *client = enter_at(where, browser->address);
    session_take_cookies(client->session, browser->cookie);
    expect(ask(client, "'type':'identify'"), "{'type':'me'}");
    return client;
}

Client *member_at(Node *where, const char *name) {
    return connect_at(where, (Browser[]){signed_up(name)});
}

Client *guest_at(Node *where, const char *nickname) {
    Client *client = enter_at(where, NULL);
    expect(ask(client, "'type':'identify','secret':'%s" SECRET "'", nickname),
           "{'type':'me','account':null}");
    return client;
}

typedef struct {
    TransactionJob job;
    const char *name;
    void (*set)(Transaction *transaction, Member *member, bool value);
} Order;

static bool carry_out(TransactionJob *job) {
    const Order *order = (Order *)job;
    Member *member = member_named(&job->transaction, order->name, &(Error){0});
    SiteRow *site = site_row(&job->transaction);
    if (!member || !site)
        return false;
    order->set(&job->transaction, member, true);
    site->outside_changes++;
    site_row_save(&job->transaction, site);
    return true;
}

static void order(const char *name, void (*set)(Transaction *, Member *, bool)) {
    static Rulesets rulesets;
    SiteSettings settings = {.games = &node.settings.games};
    Order order = {.job = {.transaction = {.now = date_ms,
                                           .settings = &settings,
                                           .rulesets = &rulesets,
                                           .after_save = follow_save},
                           .work = carry_out},
                   .name = name,
                   .set = set};
    char error[ERROR_SIZE];
    assert_true(store_transact_once(node.settings.games.place, &order.job, error));
    assert_int_equal(order.job.outcome, COMMIT_DONE);
    transaction_clear(&order.job.transaction);
}

void ban(const char *name) {
    order(name, member_set_banned);
}

void mute(const char *name) {
    order(name, member_set_muted);
}

void let_pass(int64_t ms) {
    date_ms += ms;
    node.now += ms;
    other_node.now += ms;
}

json_t *own_move(Client *client, const char *game, int ply, const char *move) {
    return ask(client, "'type':'move','game':'%s','ply':%d,'move':'%s'", game, ply, move);
}

json_t *own_act(Client *client, const char *game, const char *action) {
    return ask(client, "'type':'act','game':'%s','action':'%s'", game, action);
}

void play_out(const char *game, Client *white, Client *black, const Client *loser) {
    expect_ok(own_move(white, game, 0, "e4"));
    expect_ok(own_move(black, game, 1, "e5"));
    if (!loser)
        expect_ok(own_act(white, game, "offer-draw"));
    expect_ok(own_act(loser == white ? white : black, game, loser ? "resign" : "accept-draw"));
}

json_t *item_with(const json_t *list, const char *key, const char *value) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *found = json_string_value(json_object_get(json_array_get(list, i), key));
        if (found && strcmp(found, value) == 0)
            return json_array_get(list, i);
    }
    return NULL;
}
