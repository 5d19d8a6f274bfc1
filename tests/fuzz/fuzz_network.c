// What a peer sends, as the head of a request and as frames. How it is cut into reads must change nothing.
#include "server/net/frames.h"
#include "server/net/http_request.h"
#include "support.h"

#include <string.h>

enum { LONGEST_MESSAGE = 300 };

static void read_head(HttpRequest *request, const char *bytes, size_t size, size_t piece) {
    http_request_init(request);
    for (size_t done = 0; done < size && request->state == HEAD_UNFINISHED; done += piece)
        http_request_read(request, bytes + done, size - done < piece ? size - done : piece);
}

static void compare_heads(const char *bytes, size_t size) {
    HttpRequest whole, bytewise;
    read_head(&whole, bytes, size, size);
    read_head(&bytewise, bytes, size, 1);
    require(whole.state == bytewise.state);
    if (whole.state == HEAD_COMPLETE) {
        require(whole.size == bytewise.size && strcmp(whole.path, bytewise.path) == 0);
        for (HeaderName name = 0; name < HEADER_COUNT; name++)
            require(strcmp(http_request_header(&whole, name), http_request_header(&bytewise, name)) == 0);
    }
    http_request_clear(&whole);
    http_request_clear(&bytewise);
}

// The kind and the bytes of each message in turn.
static Buffer read_messages(const char *bytes, size_t size, size_t piece) {
    Buffer messages = {0};
    Framer framer = {.longest_message = LONGEST_MESSAGE};
    require(framer_start(&framer));
    Frame frame = {0};
    for (size_t done = 0; done < size && frame.kind == FRAME_NONE; done += piece) {
        framer_feed(&framer, bytes + done, size - done < piece ? size - done : piece);
        while (frame.kind < FRAME_BINARY && (frame = framer_read(&framer)).kind != FRAME_NONE) {
            require(frame.size <= LONGEST_MESSAGE);
            require(buffer_add(&messages, &frame.kind, sizeof frame.kind));
            require(buffer_add(&messages, frame.bytes, frame.size));
        }
    }
    framer_clear(&framer);
    return messages;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    compare_heads(bytes, size);
    Buffer whole = read_messages(bytes, size, size), bytewise = read_messages(bytes, size, 1);
    require(whole.size == bytewise.size &&
            memcmp(buffer_text(&whole), buffer_text(&bytewise), whole.size) == 0);
    buffer_clear(&whole);
    buffer_clear(&bytewise);
    return 0;
}
