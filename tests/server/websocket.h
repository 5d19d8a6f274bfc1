// A WebSocket client that can also send what no proper one would. Whatever goes wrong fails the test.
#ifndef ORRERY_TESTS_SERVER_WEBSOCKET_H
#define ORRERY_TESTS_SERVER_WEBSOCKET_H

#include "client.h"

#include <jansson.h>

// The first byte of a frame.
enum { CONTINUATION = 0, TEXT = 1, BINARY = 2, CLOSE = 8, PING = 9, PONG = 10, FINAL = 0x80 };

enum { GOING_AWAY = 1001, PROTOCOL_ERROR = 1002, UNSUPPORTED = 1003, POLICY = 1008, TOO_BIG = 1009 };

#define UPGRADE_HEADERS                                                                                      \
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"                             \
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"

// The status of a handshake on a connection of its own. Each of `headers` ends in CRLF.
int handshake_status(const char *host, const char *headers);
int open_socket(const char *headers);

// Announces `size` bytes, but sends only `sent` of them.
void send_part_of_frame(int socket, int first_byte, const void *bytes, size_t size, size_t sent);
void send_frame(int socket, int first_byte, const char *text);

// It lasts until the next frame.
typedef struct {
    int opcode;
    char payload[1 << 17]; // followed by a zero
    size_t size;
} Frame;

const Frame *receive_frame(int socket);

// Answers pings until another frame comes. Each ping renews a read's timeout, so their number is bounded too.
enum { MOST_PINGS = 20 };
const Frame *receive_past_pings(int socket);

// The next message, which lasts until the one after. Pings are answered on the way.
const json_t *receive_message(int socket);

// Sends a message in which ' stands for ", and returns the next one that comes.
__attribute__((format(printf, 2, 3))) const json_t *ask(int socket, const char *format, ...);

// Empty if the field is not a string.
const char *field(const json_t *message, const char *name);

void assert_alive(int socket);

// Skips to the close frame, answering no ping, then closes the socket. Returns the messages skipped.
int assert_closed_with(int socket, int status, const char *reason);

typedef struct {
    char game[128], secret[128], invitation[128];
} Seat;

// Creates a game of chess as White. `extras` are further fields, each with a comma before it.
Seat create_game(int socket, const char *extras);

#endif
