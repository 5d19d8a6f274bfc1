// Pairs one round of a Swiss. It is not FIDE's system. In order of importance:
// 1. Nobody meets an opponent twice.
// 2. In a small field, the later rounds can still be paired.
// 3. Nobody has a second bye, which goes to the lowest player who can have it.
// 4. Nobody has one colour three times running, or three times more than the other.
// 5. Opponents' scores are near, from the top down.
// 6. Each has the colour that is due, and the top half of a score group meets the bottom half.
#ifndef ORRERY_SERVER_EVENTS_SWISS_H
#define ORRERY_SERVER_EVENTS_SWISS_H

#include "matching.h"

enum { MOST_SWISS_PLAYERS = MOST_VERTICES, MOST_SWISS_ROUNDS = 15, NO_BYE = -1 };

typedef struct {
    int halves;  // half points
    int balance; // games with White, less those with Black
    int run;     // how many of the last games were with White, or minus how many with Black
    bool had_bye;
} SwissPlayer;

typedef struct {
    int count;
    SwissPlayer players[MOST_SWISS_PLAYERS]; // the highest score first, and then the highest seed
    bool have_met[MOST_SWISS_PLAYERS][MOST_SWISS_PLAYERS];
    int later_rounds;
} SwissField;

// Players are indices into the field. The top board is first.
typedef struct {
    int boards;
    int white[MOST_SWISS_PLAYERS / 2], black[MOST_SWISS_PLAYERS / 2];
    int bye;
} SwissRound;

void swiss_note_colour(SwissPlayer *player, bool is_white);

// False if there are fewer than two players, or every pairing would repeat a game.
bool swiss_pair(const SwissField *field, SwissRound *out);

#endif
