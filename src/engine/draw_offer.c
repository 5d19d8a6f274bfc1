// The computer's answer to a draw offer. It uses no search, so a program can link it without one.
#include <orrery/engine.h>

enum {
    CLEARLY_WORSE = -200, // centipawns
    BARELY_BETTER = 20,
    MOVES_BEFORE_LEVEL_DRAW = 30,
};

bool orrery_accepts_draw(int score, int move_number) {
    return score <= (move_number > MOVES_BEFORE_LEVEL_DRAW ? BARELY_BETTER : CLEARLY_WORSE);
}
