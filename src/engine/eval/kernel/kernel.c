// One game's judgement of positions. The build names the game, and in KERNEL the rules' kernel that this goes
// with.
#include "engine/eval/evaluator.h"
#include "engine/eval/kernel/nnue.h"
#include "engine/eval/kernel/see.h"

extern const Kernel KERNEL;
extern const Judge JUDGE_OF(KERNEL);
const Judge JUDGE_OF(KERNEL) = {&KERNEL, evaluate, evaluate_learnt, sizeof(Layers), wins_exchange};

extern const Odds *const ODDS_OF(KERNEL);
const Odds *const ODDS_OF(KERNEL) = &ODDS;
