#include "previews.h"

#include "calls/call.h"
#include "preview_page.h"
#include "server/events/entries.h"
#include "server/page.h"
#include "server/store/tables/seats.h"
#include "session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum { LONGEST_HOST = 255, MOST_STEPS = 8 };

typedef struct {
    Route route;         // its name is how the path starts
    const char *address; // the first step of the page's own, after the #
    const char *missing; // the title for an unknown id
} Subject;

// The route's handler fills in the page, on a thread of the store.
typedef struct {
    const Subject *subject;
    char id[ID_LENGTH + 2]; // one more character keeps too long a name from passing for an id
    Words site;             // without a last slash; empty if it is not known
    PreviewPage page;
    DocumentReceiver *receive;
    void *context;
} Preview;

static void describe(Preview *preview, Transaction *transaction, const Terms *terms, Words title,
                     Words news) {
    preview->page.title = title;
    preview->page.description = words("%s%s. %s", terms_words(transaction->rulesets, terms).text,
                                      terms->rated ? ", rated" : "", news.text);
    if (*preview->site.text)
        preview->page.picture =
            words("%s" PREVIEW_PICTURES "%s.jpg", preview->site.text, terms->ruleset.variant);
}

static Words player_words(const Player *player) {
    return *player->name ? words("%s%s", player->name, person_label(player->kind)) : words("A guest");
}

// Chat apps keep a preview, so it says nothing that the next move would make untrue.
static bool preview_game(Call *call, Transaction *transaction) {
    Preview *preview = call->context;
    const GameRow *game = game_with_id(transaction, preview->id);
    if (!game)
        return reject(&call->error, ERROR_NOT_FOUND, "there is no such game");
    const Player *white = &game->players[ORRERY_WHITE], *black = &game->players[ORRERY_BLACK];
    Words creator = player_words(&game->players[game->creator]);
    Words title = *white->secret_hash.text && *black->secret_hash.text
                      ? words("%s vs %s", player_words(white).text, player_words(black).text)
                  : game->status == GAME_WAITING ? words("%s is waiting for an opponent", creator.text)
                                                 : words("%s had no opponent", creator.text);
    describe(preview, transaction, &game->terms, title,
             game->status == GAME_OVER ? words("%s.", game->sentence) : words("Watch the game."));
    return true;
}

static Words event_news(const Event *event) {
    static const char *const formats[FORMAT_COUNT] = {"Swiss tournament", "round robin", "league"};
    const char *format = formats[event->format % FORMAT_COUNT];
    char start[64] = "";
    time_t starts = event->starts / 1000;
    struct tm day;
    if (event->status == EVENT_UPCOMING && gmtime_r(&starts, &day) &&
        strftime(start, sizeof start, "%B %Y at %H:%M UTC", &day))
        return words("This %s starts on %d %s.", format, day.tm_mday, start);
    return event->status == EVENT_CANCELLED  ? words("This %s was cancelled.", format)
           : event->status == EVENT_FINISHED ? words("See the results of this %s.", format)
                                             : words("Follow the games and standings of this %s.", format);
}

static bool preview_event(Call *call, Transaction *transaction) {
    Preview *preview = call->context;
    const Event *event = event_find(transaction, preview->id, &call->error);
    if (event)
        describe(preview, transaction, &event->terms, words("%s", event->name), event_news(event));
    return event;
}

static const Subject subjects[] = {
    {{.name = "/watch/", .handle = preview_game, .lane = LANE_READ}, "online", "There is no such game"},
    {{.name = "/event/", .handle = preview_event, .lane = LANE_READ}, "event", "There is no such event"},
};

static const Subject *subject_at(const char *path) {
    for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++)
        if (strncmp(path, subjects[i].route.name, strlen(subjects[i].route.name)) == 0)
            return &subjects[i];
    return NULL;
}

bool protocol_has_preview(const char *path) {
    return subject_at(path);
}

// Only the host's own setting can tell of a proxy's sub-path.
static Words site_of(const Protocol *protocol, const ApiRequest *request) {
    const char *url = protocol->settings.site.public_url, *host = request->host ? request->host : "";
    if (url)
        return words("%.*s", (int)strlen(url) - (url[strlen(url) - 1] == '/'), url);
    size_t length = strspn(host, LETTERS_AND_DIGITS ".-_:[]");
    if (length == 0 || length > LONGEST_HOST || host[length])
        return (Words){""};
    return words("%s://%s", request->is_secure ? "https" : "http", host);
}

// It is relative, so that it works under any sub-path. `rest` follows the subject's part of the path.
static Words destination_of(const Preview *preview, const char *rest) {
    Words up = words("../");
    for (int steps = 0; steps < MOST_STEPS && (rest = strchr(rest, '/')); steps++, rest++)
        up = words("../%s", up.text);
    return words("%s#/%s/%s", up.text, preview->subject->address, preview->id);
}

// Whatever went wrong, a browser still goes on to the page, which explains it or tries again.
static void finish(Preview *preview, ErrorCode code) {
    bool is_missing = code == ERROR_NOT_FOUND;
    if (code)
        preview->page = (PreviewPage){.title = words("%s", is_missing ? preview->subject->missing : "Orrery"),
                                      .destination = preview->page.destination};
    Buffer html = preview_page_html(&preview->page);
    preview->receive(preview->context, (Document){.status = !code        ? 200
                                                            : is_missing ? 404
                                                                         : 503,
                                                  .content_type = "text/html; charset=utf-8",
                                                  .body = html.bytes,
                                                  .size = html.size});
    free(preview);
}

static void on_read(Call *call) {
    finish(call->context, call->error.code);
}

bool preview_answer(Protocol *protocol, const ApiRequest *request, DocumentReceiver *receive, void *context) {
    const Subject *subject = subject_at(request->path);
    if (!subject)
        return false;
    Preview *preview = malloc(sizeof *preview);
    if (!preview) {
        receive(context, (Document){0});
        return true;
    }
    *preview = (Preview){.subject = subject,
                         .id = "-",
                         .site = site_of(protocol, request),
                         .receive = receive,
                         .context = context};
    // A link often takes along the punctuation that followed it.
    const char *rest = request->path + strlen(subject->route.name);
    size_t length = strspn(rest, LETTERS_AND_DIGITS);
    if (length > 0)
        snprintf(preview->id, sizeof preview->id, "%.*s", length > ID_LENGTH ? ID_LENGTH + 1 : (int)length,
                 rest);
    preview->page.destination = destination_of(preview, rest);
    // Whoever asks counts as nobody, so a preview shows only what any watcher sees.
    Error error;
    if (!call_start(protocol->site, &subject->route, json_object(), &(Actor){0}, on_read, preview, &error))
        finish(preview, error.code);
    return true;
}
