#include "frames.h"

#include <string.h>
#include <uv.h>

static ssize_t on_send(const uint8_t *bytes, size_t size, int flags, void *context) {
    (void)flags;
    Framer *framer = context;
    framer->write(framer->context, bytes, size);
    return (ssize_t)size;
}

static ssize_t on_receive(uint8_t *out, size_t room, int flags, void *context) {
    (void)flags;
    Framer *framer = context;
    size_t size = framer->input_size < room ? framer->input_size : room;
    if (size == 0)
        return -1;
    memcpy(out, framer->input, size);
    framer_feed(framer, framer->input + size, framer->input_size - size);
    return (ssize_t)size;
}

static int make_mask(uint8_t *out, size_t size, void *context) {
    (void)context;
    return uv_random(NULL, NULL, out, size, 0, NULL) == 0 ? 0 : -1;
}

bool framer_start(Framer *framer) {
    static const struct wslay_frame_callbacks callbacks = {on_send, on_receive, make_mask};
    return wslay_frame_context_init(&framer->wslay, &callbacks, framer) == 0;
}

void framer_clear(Framer *framer) {
    wslay_frame_context_free(framer->wslay);
    framer->wslay = NULL;
    buffer_clear(&framer->text);
    buffer_clear(&framer->control);
}

void framer_feed(Framer *framer, const char *bytes, size_t size) {
    framer->input = bytes;
    framer->input_size = size;
}

// What the frame will be once it is whole, or what is wrong with it.
static FrameKind kind_of(const Framer *framer, const struct wslay_frame_iocb *frame) {
    if (frame->rsv || frame->mask == framer->is_client)
        return FRAME_MALFORMED;
    switch (frame->opcode) {
    case WSLAY_PING:
        return FRAME_PING;
    case WSLAY_PONG:
        return FRAME_PONG;
    case WSLAY_CONNECTION_CLOSE:
        return frame->payload_length == 1 ? FRAME_MALFORMED : FRAME_CLOSE;
    case WSLAY_BINARY_FRAME:
        return FRAME_BINARY;
    case WSLAY_TEXT_FRAME:
    case WSLAY_CONTINUATION_FRAME:
        if (framer->frame_left > 0)
            return FRAME_TEXT;
        if (framer->in_message != (frame->opcode == WSLAY_CONTINUATION_FRAME))
            return FRAME_MALFORMED;
        return frame->payload_length > framer->longest_message - framer->text.size ? FRAME_TOO_LARGE
                                                                                   : FRAME_TEXT;
    default:
        return FRAME_MALFORMED;
    }
}

Frame framer_read(Framer *framer) {
    if (!framer->in_message)
        buffer_clear(&framer->text);
    if (framer->frame_left == 0)
        buffer_clear(&framer->control);
    for (;;) {
        struct wslay_frame_iocb piece;
        ssize_t size = wslay_frame_recv(framer->wslay, &piece);
        if (size < 0)
            return (Frame){.kind = size == WSLAY_ERR_WANT_READ ? FRAME_NONE : FRAME_MALFORMED};
        FrameKind kind = kind_of(framer, &piece);
        if (kind >= FRAME_BINARY)
            return (Frame){.kind = kind};
        Buffer *payload = kind == FRAME_TEXT ? &framer->text : &framer->control;
        if (!buffer_add(payload, piece.data, piece.data_length))
            return (Frame){.kind = FRAME_TOO_LARGE};
        framer->frame_left =
            (framer->frame_left ? framer->frame_left : piece.payload_length) - piece.data_length;
        bool whole = piece.fin && framer->frame_left == 0;
        if (kind == FRAME_TEXT)
            framer->in_message = !whole;
        if (whole)
            return (Frame){kind, buffer_text(payload), payload->size};
    }
}

void framer_write(Framer *framer, enum wslay_opcode opcode, const void *bytes, size_t size) {
    wslay_frame_send(framer->wslay, &(struct wslay_frame_iocb){.fin = 1,
                                                               .opcode = opcode,
                                                               .mask = framer->is_client,
                                                               .payload_length = size,
                                                               .data = bytes,
                                                               .data_length = size});
}
