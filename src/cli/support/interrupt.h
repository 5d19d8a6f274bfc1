// Ctrl-C and its relatives, turned into a flag so that the game can save itself and restore the terminal.
#ifndef ORRERY_SUPPORT_INTERRUPT_H
#define ORRERY_SUPPORT_INTERRUPT_H

#include <stdbool.h>

void catch_interrupts(void);
bool interrupted(void);

typedef enum { WAIT_READY, WAIT_RESUMED, WAIT_INTERRUPTED } WaitOutcome;

// Sleeps until stdin can be read, the player interrupts, or the program comes back from Ctrl-Z.
WaitOutcome wait_for_input(void);

#endif
