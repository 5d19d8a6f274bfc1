#include "feeds.h"

#include "calls/routes.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FOLLOWS = 16, FOLLOW_EFFORT = 10, RETRY_MS = 1000 };

// Updates come less often when there is much to send.
enum { BYTES_PER_MS = 4000 };

static const struct {
    bool is_personal; // each session has its own
    int least_pause_ms, refresh_ms;
} topics[TOPIC_COUNT] = {
    // Moves and arrivals bring no notice.
    [TOPIC_ACTIVITY] = {.least_pause_ms = 250, .refresh_ms = 2000},
    [TOPIC_PERSON] = {.is_personal = true, .least_pause_ms = 20},
    [TOPIC_EVENT] = {.least_pause_ms = 250},
    [TOPIC_CHAT] = {.is_personal = true, .least_pause_ms = 250},
};

// The feeds that are about one id.
typedef struct {
    char id[ID_SIZE]; // first, as the key
    LIST_HEAD(, Feed) feeds;
} Subject;

typedef struct Feed {
    Protocol *protocol;
    Subject *subject; // NULL once nobody follows it
    Topic topic;
    json_t *body;
    Buffer text; // as it was last sent
    bool is_reading, is_stale;
    uint64_t quiet_until; // the loop's time
    uv_timer_t timer;
    LIST_HEAD(, Follow) follows;
    LIST_ENTRY(Feed) in_subject, among_all;
} Feed;

typedef struct Follow {
    ReplyTo to;
    Feed *feed;
    bool awaits_reply;
    LIST_ENTRY(Follow) in_feed, in_session;
} Follow;

static int compare_ids(const void *left, const void *right) {
    return strcmp(left, right);
}

static Subject *find_subject(Protocol *protocol, const char *id) {
    Subject **found = tfind(id, &protocol->subjects, compare_ids);
    return found ? *found : NULL;
}

static void free_feed(uv_handle_t *timer) {
    Feed *feed = timer->data;
    json_decref(feed->body);
    buffer_clear(&feed->text);
    free(feed);
}

static void close_if_unused(Feed *feed) {
    Subject *subject = feed->subject;
    if (!LIST_EMPTY(&feed->follows))
        return;
    if (subject) {
        LIST_REMOVE(feed, in_subject);
        LIST_REMOVE(feed, among_all);
        feed->subject = NULL;
    }
    if (subject && LIST_EMPTY(&subject->feeds)) {
        tdelete(subject, &feed->protocol->subjects, compare_ids);
        free(subject);
    }
    if (!feed->is_reading)
        uv_close((uv_handle_t *)&feed->timer, free_feed);
}

// Every request gets a reply, even one that is no longer wanted. The caller sees to the feed.
static void unlink_follow(Follow *follow, const Error *error) {
    if (follow->awaits_reply)
        reply_error(&follow->to,
                    error ? error : &(Error){.code = ERROR_STALE, .message = "it is no longer followed"});
    LIST_REMOVE(follow, in_feed);
    LIST_REMOVE(follow, in_session);
    follow->to.session->follow_count--;
    free(follow);
}

static void end_follow(Follow *follow) {
    Feed *feed = follow->feed;
    unlink_follow(follow, NULL);
    close_if_unused(feed);
}

static void read_feed(uv_timer_t *timer);

static void schedule(Feed *feed) {
    uint64_t now = uv_now(feed->timer.loop), wait_ms = feed->quiet_until > now ? feed->quiet_until - now : 0;
    int refresh_ms = topics[feed->topic].refresh_ms;
    if (!feed->is_reading && (feed->is_stale || refresh_ms))
        uv_timer_start(&feed->timer, read_feed, wait_ms + (uint64_t)(feed->is_stale ? 0 : refresh_ms), 0);
}

// Those who follow already are spared a passing failure, and are told when it is over.
static void fail(Feed *feed, const Error *error) {
    bool is_passing = error->code == ERROR_STORAGE || error->code == ERROR_LIMIT;
    for (Follow *follow = LIST_FIRST(&feed->follows), *next; follow; follow = next) {
        next = LIST_NEXT(follow, in_feed);
        if (follow->awaits_reply || !is_passing)
            unlink_follow(follow, error);
    }
    feed->is_stale = true;
    feed->quiet_until = uv_now(feed->timer.loop) + RETRY_MS;
}

// Takes the text, and leaves the old one in its place.
static void tell_followers(Feed *feed, Buffer *text) {
    bool is_new = text->size != feed->text.size || memcmp(text->bytes, feed->text.bytes, text->size) != 0;
    Buffer old = feed->text;
    feed->text = *text;
    *text = old;
    uint64_t bytes = 0;
    for (Follow *follow = LIST_FIRST(&feed->follows); follow; follow = LIST_NEXT(follow, in_feed)) {
        if (follow->awaits_reply)
            reply_with_text(&follow->to, &feed->text);
        else if (is_new)
            session_send(follow->to.session, &feed->text, false);
        follow->awaits_reply = false;
        bytes += is_new ? feed->text.size : 0;
    }
    feed->quiet_until =
        uv_now(feed->timer.loop) + (uint64_t)topics[feed->topic].least_pause_ms + bytes / BYTES_PER_MS;
}

static void after_reading(Feed *feed) {
    feed->is_reading = false;
    if (LIST_EMPTY(&feed->follows))
        close_if_unused(feed);
    else
        schedule(feed);
}

static void on_read(Call *call) {
    Feed *feed = call->context;
    if (call->error.code)
        fail(feed, &call->error);
    else
        tell_followers(feed, &call->text);
    after_reading(feed);
}

static void read_feed(uv_timer_t *timer) {
    static const Actor nobody;
    Feed *feed = timer->data;
    const Actor *actor =
        topics[feed->topic].is_personal ? &LIST_FIRST(&feed->follows)->to.session->actor : &nobody;
    Error error;
    feed->is_stale = false;
    feed->is_reading = true;
    if (call_start(feed->protocol->site, &topic_routes[feed->topic], json_incref(feed->body), actor, on_read,
                   feed, &error))
        return;
    fail(feed, &error);
    after_reading(feed);
}

static void mark_stale(Feed *feed) {
    feed->is_stale = true;
    schedule(feed);
}

void feeds_note_change(Protocol *protocol, Topic topic, const char *id) {
    for (Feed *feed = id ? NULL : LIST_FIRST(&protocol->feeds); feed; feed = LIST_NEXT(feed, among_all))
        mark_stale(feed);
    const Subject *subject = id ? find_subject(protocol, id) : NULL;
    for (Feed *feed = subject ? LIST_FIRST(&subject->feeds) : NULL; feed; feed = LIST_NEXT(feed, in_subject))
        if (feed->topic == topic)
            mark_stale(feed);
}

// NULL if memory has run out.
static Feed *feed_for(Protocol *protocol, Topic topic, const char *id, const json_t *body) {
    Subject *subject = find_subject(protocol, id);
    for (Feed *feed = subject && !topics[topic].is_personal ? LIST_FIRST(&subject->feeds) : NULL; feed;
         feed = LIST_NEXT(feed, in_subject))
        if (feed->topic == topic)
            return feed;
    Feed *feed = malloc(sizeof *feed);
    if (feed && !subject && (subject = calloc(1, sizeof *subject))) {
        SET_TEXT(subject->id, id);
        if (!tsearch(subject, &protocol->subjects, compare_ids)) {
            free(subject);
            subject = NULL;
        }
    }
    if (!feed || !subject) {
        free(feed);
        return NULL;
    }
    // Only what a read needs is kept, since a request may be large.
    const char *secret = plain_string(json_object_get(body, "secret"));
    *feed = (Feed){.protocol = protocol,
                   .subject = subject,
                   .topic = topic,
                   .body = json_pack("{ss so*}", "id", id, "secret",
                                     secret ? json_sprintf("%.*s", MAX_SECRET_LENGTH, secret) : NULL)};
    uv_timer_init(protocol->loop, &feed->timer);
    feed->timer.data = feed;
    LIST_INSERT_HEAD(&subject->feeds, feed, in_subject);
    LIST_INSERT_HEAD(&protocol->feeds, feed, among_all);
    mark_stale(feed);
    return feed;
}

// It also ends the session's following of that topic, if any.
static bool read_and_unfollow(Session *session, const json_t *body, Topic *topic, const char **id,
                              Error *error) {
    const char *name = "";
    if (!field_text(body, "topic", REQUIRED, &name, error))
        return false;
    const Route *route = route_named(topic_routes, name);
    if (!route)
        return reject(error, ERROR_MALFORMED, "there is no topic \"%.40s\"", name);
    *topic = (Topic)(route - topic_routes);
    *id = *topic == TOPIC_PERSON ? session->actor.person.id : WHOLE_SITE;
    if ((*topic == TOPIC_EVENT || *topic == TOPIC_CHAT) && !field_id(body, "id", id, error))
        return false;
    Follow *follow = LIST_FIRST(&session->follows);
    while (follow && (follow->feed->topic != *topic || strcmp(follow->feed->subject->id, *id) != 0))
        follow = LIST_NEXT(follow, in_session);
    if (follow)
        end_follow(follow);
    return true;
}

static bool begin_follow(const ReplyTo *to, const json_t *body, Error *error) {
    Session *session = to->session;
    Topic topic = TOPIC_ACTIVITY;
    const char *id = "";
    if (!session_afford(session, FOLLOW_EFFORT, error) ||
        !read_and_unfollow(session, body, &topic, &id, error))
        return false;
    if (session->follow_count >= MOST_FOLLOWS)
        return reject(error, ERROR_LIMIT, "a connection may follow %d topics at once", MOST_FOLLOWS);
    Follow *follow = malloc(sizeof *follow);
    Feed *feed = follow ? feed_for(session->protocol, topic, id, body) : NULL;
    if (!feed) {
        free(follow);
        return reject_for_storage(error);
    }
    *follow = (Follow){.to = *to, .feed = feed, .awaits_reply = feed->text.size == 0};
    LIST_INSERT_HEAD(&feed->follows, follow, in_feed);
    LIST_INSERT_HEAD(&session->follows, follow, in_session);
    session->follow_count++;
    if (!follow->awaits_reply)
        reply_with_text(to, &feed->text);
    return true;
}

void handle_follow(const ReplyTo *to, const json_t *body) {
    Error error;
    if (!begin_follow(to, body, &error))
        reply_error(to, &error);
}

void handle_unfollow(const ReplyTo *to, const json_t *body) {
    Topic topic;
    const char *id;
    Error error;
    if (read_and_unfollow(to->session, body, &topic, &id, &error))
        reply_ok(to);
    else
        reply_error(to, &error);
}

static void end_follows(Session *session, bool only_personal) {
    for (Follow *follow = LIST_FIRST(&session->follows), *next; follow; follow = next) {
        next = LIST_NEXT(follow, in_session);
        if (!only_personal || topics[follow->feed->topic].is_personal)
            end_follow(follow);
    }
}

void feeds_end_personal(Session *session) {
    end_follows(session, true);
}

void feeds_remove_session(Session *session) {
    end_follows(session, false);
}
