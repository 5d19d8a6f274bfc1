// The games of one server, and the protocol that is spoken about them (docs/program/protocol.md). Nothing
// here touches a socket: the transport hands in messages, and is handed the answers. All calls are made on
// the loop's thread.
#ifndef ORRERY_SERVER_HALL_HALL_H
#define ORRERY_SERVER_HALL_HALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <uv.h>

typedef struct Hall Hall;

// One connection.
typedef struct Guest Guest;

typedef struct {
    const char *folder; // made if it is missing

    // Queues a copy of a message for the `connection` given to hall_enter. It never calls back into the hall.
    // One that is `droppable` may be left out if the reader is behind.
    void (*send)(void *connection, const char *text, size_t size, bool droppable);

    // Logs one event, such as "game-created". `fields` are names and values in turn, up to a NULL name.
    // Values may be users' text. May be NULL.
    void (*log)(void *context, const char *event, const char *const *fields);
    void *context;

    // Each limit is positive.
    int open_games_per_client;  // made by one client, and not over
    int open_games;             // on the whole server
    int watches_per_connection; // games watched at once
    int challenge_expiry_s;     // for games that wait, or whose players have not both moved
    int absence_s;              // before the opponent of an absent player may claim
    int lag_allowance_ms;       // the most that a move is credited; this one may be 0

    // Milliseconds that never run backwards, from any origin. NULL for the system's.
    int64_t (*steady_ms)(void *context);
} HallSettings;

enum { HALL_ERROR_SIZE = 512 };

// NULL on failure, with a sentence in `error`.
Hall *hall_open(uv_loop_t *loop, const HallSettings *settings, char error[HALL_ERROR_SIZE]);

// After every guest has left. What is pending is saved; the hall is freed once the loop has run out.
void hall_close(Hall *hall);

// `client` is the address by which limits are counted, or NULL for one that is spared them. It is copied.
// NULL if memory has run out.
Guest *hall_enter(Hall *hall, void *connection, const char *client);
void hall_hear(Guest *guest, const char *text, size_t size);

// The round trip that the transport has last measured on this connection.
void hall_note_lag(Guest *guest, int round_trip_ms);

// Nothing is sent to its connection afterwards.
void hall_leave(Guest *guest);

typedef struct {
    unsigned status;
    const char *content_type; // static
    char *body;               // the caller frees it; NULL if memory has run out
    size_t size;
} HallDocument;

// Answers a GET. `path` is what follows "/api/v1/".
HallDocument hall_get(Hall *hall, const char *path);

typedef struct {
    uint64_t games_waiting, games_playing, games_in_memory;
    uint64_t games_created, games_finished, moves, refusals; // since the start
    uint64_t commits, failed_commits, commit_microseconds;   // the same
    bool storage_failing;                                    // the last commit failed
} HallFigures;

HallFigures hall_figures(const Hall *hall);

// Copies the database in `folder`, which a server may be using, to a new file. False with a sentence in
// `error`.
bool hall_back_up(const char *folder, const char *file, char error[HALL_ERROR_SIZE]);

#endif
