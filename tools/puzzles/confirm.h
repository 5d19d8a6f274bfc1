// The deep search that has the last word on a puzzle which wins material.
#ifndef TOOLS_PUZZLES_CONFIRM_H
#define TOOLS_PUZZLES_CONFIRM_H

#include "puzzle.h"

enum { CONFIRMING_NODES = 500000, CONFIRMING_HASH_MB = 16 };

// Searches three lines of each step. Every winning last move becomes an equal. False if an earlier step has
// a second good move, or an answer does not win: the puzzle is then cut off at that step, with the best move
// as its answer and the other good ones as its equals.
bool confirm_material(Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine, uint64_t nodes);

#endif
