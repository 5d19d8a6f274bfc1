// Server time, in which clocks and deadlines are kept. It runs only while moves can be taken, so an outage is
// charged to nobody, and it owes nothing to any machine's date.
//
// Each node advances it by its own steady clock, and takes up any later time that it hears from another.
#ifndef ORRERY_SERVER_GAMES_CLOCK_H
#define ORRERY_SERVER_GAMES_CLOCK_H

#include "settings.h"

// The clock must be read at least this often, since a longer gap means that the process did not run.
enum { CLOCK_TICK_MS = 100 };

typedef struct {
    const GamesSettings *settings;
    int64_t time, read_at; // it showed `time` at the steady time `read_at`
    bool stopped;
    int64_t lost_ms; // how far it has fallen behind the world, for the owner to reset
} ServerClock;

void clock_start(ServerClock *clock, const GamesSettings *settings, int64_t time);
int64_t clock_now(ServerClock *clock);

// It also goes back to `time`, if that is earlier.
void clock_stop_at(ServerClock *clock, int64_t time);
void clock_resume(ServerClock *clock);

void clock_catch_up(ServerClock *clock, int64_t time);

int64_t clock_steady_ms(const ServerClock *clock);
int64_t unix_ms(void);

#endif
