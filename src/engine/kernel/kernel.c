// One game's judgement of positions. The build names the game, and in KERNEL the rules' kernel that this goes
// with.
#include "engine/judge.h"
#include "engine/kernel/exchange.h"
#include "engine/kernel/learnt.h"

extern const Kernel KERNEL;
extern const Judge JUDGE_OF(KERNEL);
const Judge JUDGE_OF(KERNEL) = {&KERNEL, evaluate, evaluate_learnt, sizeof(Layers), wins_exchange};

extern const Odds *const ODDS_OF(KERNEL);
const Odds *const ODDS_OF(KERNEL) = &ODDS;
