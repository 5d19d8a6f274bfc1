// A game of Space Chess that is nearly as long as the server allows, and is not over.
#ifndef ORRERY_BENCH_SERVER_LONG_GAME_H
#define ORRERY_BENCH_SERVER_LONG_GAME_H

enum { LONG_GAME_PLIES = 1198 };

// Plays it on the server, and returns its id.
const char *play_long_game(int port);

#endif
