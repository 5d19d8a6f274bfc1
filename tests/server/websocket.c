#include "websocket.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MASKED = 0x80, TWO_BYTE_SIZE = 126, EIGHT_BYTE_SIZE = 127, MASK_SIZE = 4 };

static const Response *shake_hands(int connection, const char *host, const char *headers) {
    send_text(connection, "GET /api/v1/socket HTTP/1.1\r\nHost: %s\r\n" UPGRADE_HEADERS "%s\r\n", host,
              headers);
    return receive(connection, true);
}

int handshake_status(const char *host, const char *headers) {
    int connection = connect_to_server();
    int status = shake_hands(connection, host, headers)->status;
    close(connection);
    return status;
}

int open_socket(const char *headers) {
    int connection = connect_to_server();
    const Response *response = shake_hands(connection, "localhost", headers);
    assert_int_equal(response->status, 101);
    // RFC 6455, section 1.3, gives this answer to our key.
    assert_string_equal(header(response, "Sec-WebSocket-Accept"), "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    return connection;
}

void send_part_of_frame(int socket, int first_byte, const void *bytes, size_t size, size_t sent) {
    static const unsigned char mask[MASK_SIZE] = {0x37, 0xFA, 0x21, 0x3D};
    static unsigned char frame[sizeof(Frame)];
    assert_true(sent < sizeof frame / 2);
    int size_bytes = size < TWO_BYTE_SIZE ? 0 : size <= UINT16_MAX ? 2 : 8;
    size_t length = 0;
    frame[length++] = first_byte;
    frame[length++] = MASKED | (size_bytes == 0 ? size : size_bytes == 2 ? TWO_BYTE_SIZE : EIGHT_BYTE_SIZE);
    while (size_bytes-- > 0)
        frame[length++] = (uint64_t)size >> 8 * size_bytes;
    memcpy(frame + length, mask, MASK_SIZE);
    length += MASK_SIZE;
    for (size_t index = 0; index < sent; index++)
        frame[length++] = ((const unsigned char *)bytes)[index] ^ mask[index % MASK_SIZE];
    assert_int_equal(send(socket, frame, length, MSG_NOSIGNAL), length);
}

void send_frame(int socket, int first_byte, const char *text) {
    send_part_of_frame(socket, first_byte, text, strlen(text), strlen(text));
}

static size_t receive_number(int socket, int size) {
    unsigned char bytes[8];
    assert_int_equal(recv(socket, bytes, size, MSG_WAITALL), size);
    size_t number = 0;
    for (int index = 0; index < size; index++)
        number = number << 8 | bytes[index];
    return number;
}

const Frame *receive_frame(int socket) {
    static Frame frame;
    size_t head = receive_number(socket, 2);
    frame.opcode = (int)(head >> 8) ^ FINAL;
    frame.size = head & 0xFF;
    if (frame.size >= TWO_BYTE_SIZE)
        frame.size = receive_number(socket, frame.size == TWO_BYTE_SIZE ? 2 : 8);
    assert_true(frame.size < sizeof frame.payload);
    if (frame.size > 0)
        assert_int_equal(recv(socket, frame.payload, frame.size, MSG_WAITALL), frame.size);
    frame.payload[frame.size] = '\0';
    return &frame;
}

const Frame *receive_past_pings(int socket) {
    const Frame *frame;
    for (int pings = 0; (frame = receive_frame(socket))->opcode == PING; pings++) {
        assert_true(pings < MOST_PINGS);
        send_part_of_frame(socket, FINAL | PONG, frame->payload, frame->size, frame->size);
    }
    return frame;
}

const json_t *receive_message(int socket) {
    static json_t *message;
    const Frame *frame = receive_past_pings(socket);
    assert_int_equal(frame->opcode, TEXT);
    json_decref(message);
    message = json_loads(frame->payload, 0, NULL);
    assert_non_null(message);
    return message;
}

const json_t *ask(int socket, const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    send_frame(socket, FINAL | TEXT, text);
    return receive_message(socket);
}

const char *field(const json_t *message, const char *name) {
    const char *text = json_string_value(json_object_get(message, name));
    return text ? text : "";
}

void assert_alive(int socket) {
    assert_string_equal(field(ask(socket, "{'type':'ping'}"), "type"), "pong");
}

int assert_closed_with(int socket, int status, const char *reason) {
    int messages = 0;
    const Frame *frame;
    for (int pings = 0; (frame = receive_frame(socket))->opcode != CLOSE; pings += frame->opcode == PING) {
        assert_true(pings < MOST_PINGS);
        messages += frame->opcode == TEXT;
    }
    assert_true(frame->size >= 2);
    assert_contains(frame->payload + 2, reason);
    assert_int_equal((unsigned char)frame->payload[0] << 8 | (unsigned char)frame->payload[1], status);
    close(socket);
    return messages;
}

Seat create_game(int socket, const char *extras) {
    const json_t *reply =
        ask(socket, "{'type':'create','setup':{'variant':'chess'},'colour':'white'%s}", extras);
    assert_string_equal(field(reply, "type"), "seated");
    Seat seat;
    snprintf(seat.game, sizeof seat.game, "%s", field(reply, "game"));
    snprintf(seat.secret, sizeof seat.secret, "%s", field(reply, "secret"));
    snprintf(seat.invitation, sizeof seat.invitation, "%s", field(reply, "invitation"));
    return seat;
}
