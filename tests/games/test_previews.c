// What a chat app finds at a link to a game or an event.
#include "people.h"

static const char *preview_by(ApiRequest request, unsigned status) {
    Document document = answer_at(&node, request);
    assert_int_equal(document.status, status);
    assert_string_equal(document.content_type, "text/html; charset=utf-8");
    return document.body;
}

#define preview(status, ...) preview_by((ApiRequest){.path = text(__VA_ARGS__), .host = "chess.test"}, status)

// The content of a meta tag, or "none".
static const char *tag(const char *html, const char *name) {
    const char *start = text("\"%s\" content=\"", name), *found = strstr(html, start);
    return found ? text("%.*s", (int)strcspn(found + strlen(start), "\""), found + strlen(start)) : "none";
}

static void a_game_is_described_from_its_making_to_its_result(void **state) {
    (void)state;
    Client *ana = member("Ana"), *friend = enter(NULL);
    const json_t *seat = ask(ana, "'type':'create','colour':'black','setup':{'variant':'space'},"
                                  "'clock':{'initialMs':300000,'incrementMs':3000}");
    const char *id = string_at(seat, "game"), *invitation = string_at(seat, "invitation");
    const char *html = preview(200, "/watch/%s", id);
    assert_string_equal(tag(html, "og:title"), "Ana is waiting for an opponent");
    assert_string_equal(tag(html, "og:description"), "Space Chess, 5+3. Watch the game.");
    assert_string_equal(tag(html, "og:image"), "http://chess.test/previews/space.jpg");
    assert_string_equal(tag(html, "twitter:card"), "summary_large_image");
    assert_string_equal(tag(html, "refresh"), text("0; url=../#/online/%s", id));
    assert_null(strstr(html, invitation));

    ask(friend, "'type':'join','game':'%s','invitation':'%s','name':'Ana','secret':'" SECRET "'", id,
        invitation);
    assert_string_equal(tag(preview(200, "/watch/%s", id), "og:title"), "Ana (guest) vs Ana");

    Pair pair = begin(DAYS);
    play(pair, "f3 e5 g4 Qh4");
    assert_string_equal(tag(preview(200, "/watch/%s", pair.id), "og:description"),
                        "Chess, 3 days a move. Black wins by checkmate.");
}

static void a_withdrawn_game_is_no_longer_waiting(void **state) {
    (void)state;
    Client *creator = enter(NULL);
    create(creator, CHESS);
    expect_ok(act(creator, "abort"));
    assert_string_equal(tag(preview(200, "/watch/%s", creator->game), "og:title"), "A guest had no opponent");
}

static void an_event_is_described_and_its_name_is_escaped(void **state) {
    (void)state;
    Client *organiser = member("Organiser");
    date_ms = 1799001000000 - HOUR;
    const char *id = string_at(ask(organiser,
                                   "'type':'event-create','name':'<b>\\\"Zoë\\\" & $1</b>','format':'swiss',"
                                   "'rounds':3,'rated':true,'starts':%lld," BLITZ,
                                   date_ms + HOUR),
                               "event");
    const char *html = preview(200, "/event/%s", id);
    assert_string_equal(tag(html, "og:title"), "&lt;b&gt;&quot;Zoë&quot; &amp; $1&lt;/b&gt;");
    assert_null(strstr(html, "<b>"));
    assert_string_equal(tag(html, "og:description"),
                        "Chess, 1+2, rated. This Swiss tournament starts on 3 January 2027 at 18:30 UTC.");
    assert_string_equal(tag(html, "refresh"), text("0; url=../#/event/%s", id));
    expect_ok(ask(organiser, "'type':'event-act','event':'%s','action':'end'", id));
    assert_non_null(strstr(preview(200, "/event/%s", id), "This Swiss tournament was cancelled."));
}

static void a_damaged_link_still_leads_to_the_page(void **state) {
    (void)state;
    const char *id = begin(CHESS).id;
    assert_string_equal(tag(preview(200, "/watch/%s).", id), "refresh"), text("0; url=../#/online/%s", id));
    assert_string_equal(tag(preview(200, "/watch/%s/", id), "refresh"), text("0; url=../../#/online/%s", id));
    assert_string_equal(tag(preview(404, "/watch/%sx", id), "og:title"), "There is no such game");
    assert_string_equal(tag(preview(404, "/event/%s", id), "og:title"), "There is no such event");
    const char *html = preview(404, "/watch/\"><\xFF");
    assert_string_equal(tag(html, "refresh"), "0; url=../#/online/-");
    assert_string_equal(tag(html, "og:image"), "none");
}

static void the_picture_is_at_the_public_url_or_else_at_the_host_that_was_asked(void **state) {
    (void)state;
    ApiRequest request = {
        .path = text("/watch/%s", begin(CHESS).id), .host = "[::1]:8443", .is_secure = true};
    assert_string_equal(tag(preview_by(request, 200), "og:image"), "https://[::1]:8443/previews/chess.jpg");
    request.host = "not a host";
    assert_string_equal(tag(preview_by(request, 200), "og:image"), "none");
    node.settings.site.public_url = "https://club.test/chess/";
    restart_after(0);
    assert_string_equal(tag(preview_by(request, 200), "og:image"),
                        "https://club.test/chess/previews/chess.jpg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAMES_TEST(a_game_is_described_from_its_making_to_its_result),
        GAMES_TEST(a_withdrawn_game_is_no_longer_waiting),
        GAMES_TEST(an_event_is_described_and_its_name_is_escaped),
        GAMES_TEST(a_damaged_link_still_leads_to_the_page),
        GAMES_TEST(the_picture_is_at_the_public_url_or_else_at_the_host_that_was_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
