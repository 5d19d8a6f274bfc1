// The game server's message handler, over a real database. Each line of the input is a message from one of
// two connections, in turn. In it, $ stands for the id of a game that was made for this input, and < and >
// for White's and Black's secrets. The first connection is a guest and the second a member, and ^ stands for
// an event of the member's. A line "+N" lets N tenths of a second pass, "/PATH" is an HTTP request, and
// "/PATH BODY" a POST, whose body is its cookies too.
#include "support.h"

#include "server/protocol/protocol.h"

#include <jansson.h>
#include <unistd.h>

enum { MAX_LINES = 40, TOKEN_ROOM = 64 };

static uv_loop_t loop;
static Protocol *protocol;
static char folder[4096], game[TOKEN_ROOM], secrets[2][TOKEN_ROOM];
static char event[TOKEN_ROOM], cookie[sizeof((Document *)0)->set_cookie];
static int64_t now;
static size_t replies; // to the connection that makes each input's game

static void receive(void *connection, const char *text, size_t size, bool droppable) {
    (void)droppable;
    json_t *message = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    const char *type = json_string_value(json_object_get(message, "type"));
    const char *code = json_string_value(json_object_get(message, "code"));
    require(type);
    // The disk is sound, so this would be a game that cannot be replayed.
    require(!code || strcmp(code, "storage") != 0);
    if (strcmp(type, "seated") == 0 && !*game)
        snprintf(game, sizeof game, "%s", json_string_value(json_object_get(message, "game")));
    if (strcmp(type, "event-created") == 0)
        snprintf(event, sizeof event, "%s", json_string_value(json_object_get(message, "event")));
    replies += connection == &replies;
    json_decref(message);
}

static int64_t steady_ms(void *context) {
    (void)context;
    return now;
}

static int64_t date_ms(void *context) {
    return steady_ms(context) + 1800000000000;
}

static void finish(void) {
    protocol_close(protocol);
    uv_run(&loop, UV_RUN_DEFAULT);
    char path[sizeof folder + 16];
    snprintf(path, sizeof path, "%s/orrery.db", folder);
    unlink(path);
    rmdir(folder);
}

static void start(void) {
    snprintf(folder, sizeof folder, "%s/orrery-fuzz-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    require(mkdtemp(folder));
    ProtocolSettings settings = {.games = {.place.folder = folder,
                                           .open_games_per_client = 3,
                                           .open_games = 1 << 30,
                                           .challenge_expiry_s = 100,
                                           .absence_s = 10,
                                           .lag_allowance_ms = 500,
                                           .steady_ms = steady_ms,
                                           .date_ms = date_ms},
                                 .watches_per_connection = 2,
                                 .send = receive};
    char error[ERROR_SIZE];
    uv_loop_init(&loop);
    protocol = protocol_open(&loop, &settings, error);
    require(protocol);
    atexit(finish);
}

static char *expand(const char *line, size_t length, size_t *size) {
    char *text;
    FILE *stream = open_memstream(&text, size);
    require(stream);
    for (const char *c = line; c < line + length; c++)
        if (*c == '$' || *c == '<' || *c == '>')
            fputs(*c == '$' ? game : secrets[*c == '>'], stream);
        else if (*c == '^')
            fputs(event, stream);
        else
            fputc(*c, stream);
    fclose(stream);
    return text;
}

static void check_document(void *answered, Document document) {
    require(document.body && document.status < 500);
    if (!*cookie)
        snprintf(cookie, sizeof cookie, "%s", document.set_cookie);
    free(document.body);
    *(bool *)answered = true;
}

static void request(char *path) {
    bool answered = false;
    char *rest = path + strcspn(path, " ?"), separator = *rest;
    *rest = '\0';
    ApiRequest request = {.path = path, .query = separator == '?' ? rest + 1 : NULL};
    if (separator == ' ') {
        request.cookies = request.body = rest + 1;
        request.body_size = strlen(request.body);
    }
    protocol_answer(protocol, &request, check_document, &answered);
    while (!answered)
        uv_run(&loop, UV_RUN_ONCE);
}

static void say(Session *session, const char *line, size_t length) {
    size_t size;
    char *text = expand(line, length, &size);
    if (*text == '+') {
        now += (uint16_t)strtol(text, NULL, 10) * 100;
    } else if (*text == '/') {
        request(text + 1);
    } else {
        session_receive(session, text, size);
    }
    free(text);
}

// Its reply comes after those to all earlier requests about the game.
static void ask(Session *session, const char *line) {
    size_t before = replies;
    say(session, line, strlen(line));
    while (replies == before)
        uv_run(&loop, UV_RUN_ONCE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static unsigned round;
    if (!protocol) {
        static const char sign_up[] = "/sign-up {\"name\":\"Ana\",\"password\":\"plum trombone weather\"}";
        start();
        say(NULL, sign_up, strlen(sign_up));
    }
    *game = '\0';
    for (int i = 0; i < 2; i++)
        snprintf(secrets[i], sizeof secrets[i], "secret-%d-%016u", i, round);
    char address[TOKEN_ROOM];
    snprintf(address, sizeof address, "client %u", round++);
    Session *host = session_open(protocol, &replies, NULL);
    ask(host, "{\"type\":\"create\",\"secret\":\"<\",\"colour\":\"white\",\"listed\":true,"
              "\"setup\":{\"variant\":\"spherical\"},\"clock\":{\"initialMs\":60000}}");
    ask(host, "{\"type\":\"join\",\"game\":\"$\",\"secret\":\">\"}");

    Session *sessions[] = {session_open(protocol, NULL, address), session_open(protocol, NULL, NULL)};
    static const char identify[] = "{\"type\":\"identify\",\"secret\":\"<\"}";
    say(sessions[0], identify, strlen(identify));
    session_take_cookies(sessions[1], cookie);
    const char *line = (const char *)data, *end = line + size;
    for (int count = 0; line < end && count < MAX_LINES; count++) {
        const char *stop = memchr(line, '\n', (size_t)(end - line));
        say(sessions[count % 2], line, (size_t)((stop ? stop : end) - line));
        line = stop ? stop + 1 : end;
    }
    ask(host, "{\"type\":\"unwatch\",\"game\":\"$\"}");
    session_close(sessions[0]);
    session_close(sessions[1]);
    say(host, "/games/$.pgn", strlen("/games/$.pgn"));
    session_close(host);
    return 0;
}
