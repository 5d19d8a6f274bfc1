// The network in floating point, as it is while it learns.
#ifndef ORRERY_TOOLS_TRAIN_MODEL_H
#define ORRERY_TOOLS_TRAIN_MODEL_H

#include "samples.h"

// A neuron's input is clipped at 1. The two plain sums hold only their difference from the hand-made weights,
// so that learning starts from those.
typedef LAYERS_OF(float) Model;
enum { PARAMETERS = sizeof(Model) / sizeof(float) };

// In centipawns, what 1 stands for in an output weight and in a plain sum.
enum { OUTPUT_UNIT = 400, SUM_UNIT = 100 };

void initialise_model(Model *model, uint64_t *random);

// The evaluation, in centipawns. Unless `gradient` is NULL, the gradient of the squared error in winning
// chances is added to it.
float evaluate_sample(Model *gradient, const Model *model, const Sample *sample, const Use *uses,
                      bool mirrored);

void quantise(Layers *out, const Model *model);
void dequantise(Model *model, const Layers *layers);

#endif
