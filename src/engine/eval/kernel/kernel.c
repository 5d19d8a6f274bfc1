// One game's Evaluator. The build names the game, and in KERNEL the game and the CPU level.
#include "engine/eval/evaluator.h"
#include "engine/eval/kernel/nnue.h"
#include "engine/eval/kernel/see.h"
#include "engine/eval/kernel/tactics.h"

extern const Evaluator EVALUATOR_OF(KERNEL);
const Evaluator EVALUATOR_OF(KERNEL) = {evaluate, evaluate_nnue, sizeof(Layers), see_at_least, find_tactics};

extern const Odds *const ODDS_OF(KERNEL);
const Odds *const ODDS_OF(KERNEL) = &ODDS;
