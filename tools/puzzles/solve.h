// Deciding whether a mistake makes a fair puzzle.
#ifndef TOOLS_PUZZLES_SOLVE_H
#define TOOLS_PUZZLES_SOLVE_H

#include "puzzle.h"

// Scores for the solver, in per cent of a knight.
enum { WINNING = 90, LEAST_GAP = 85, NOT_WINNING = 55, SHORT_OF_MATE = 300 };

// A score, in per cent of what a knight is worth in that game.
int knight_percent(const orrery_position *position, int score);

// Given a puzzle's FEN and mistake, fills in its solution, themes and id, with a search of `nodes` for each
// step. False unless each step has one clearly best move, and the last mates or plainly wins.
bool solve(Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine, uint64_t nodes);

// Whether another move mates as soon, two or three moves from the end. Unlike the searches above, this one
// passes over no move.
bool has_second_mate(const Puzzle *puzzle, const orrery_rules *rules, orrery_engine *engine);

#endif
