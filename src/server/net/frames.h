// Turns the bytes of a WebSocket into whole messages, and messages into frames (RFC 6455).
#ifndef ORRERY_SERVER_NET_FRAMES_H
#define ORRERY_SERVER_NET_FRAMES_H

#include "server/buffer.h"

#include <wslay/wslay.h>

typedef enum {
    FRAME_NONE, // more input is needed
    FRAME_TEXT,
    FRAME_PING,
    FRAME_PONG,
    FRAME_CLOSE,

    // Nothing can be read after these.
    FRAME_BINARY,
    FRAME_TOO_LARGE,
    FRAME_MALFORMED,
} FrameKind;

// It lasts until the next is read.
typedef struct {
    FrameKind kind;
    const char *bytes;
    size_t size;
} Frame;

typedef struct {
    // The user sets these, and leaves the rest zero.
    bool is_client; // a client masks what it sends
    size_t longest_message;
    void (*write)(void *context, const void *bytes, size_t size);
    void *context;

    wslay_frame_context_ptr wslay;
    const char *input;
    size_t input_size;
    uint64_t frame_left; // of the payload that is being read
    bool in_message;     // some of a text has come
    Buffer text, control;
} Framer;

// False if memory has run out. The framer must then stay where it is.
bool framer_start(Framer *framer);
void framer_clear(Framer *framer);

// The bytes must last until framer_read has returned FRAME_NONE.
void framer_feed(Framer *framer, const char *bytes, size_t size);
Frame framer_read(Framer *framer);

void framer_write(Framer *framer, enum wslay_opcode opcode, const void *bytes, size_t size);

#endif
