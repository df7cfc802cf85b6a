// Fitting the weights to examples by gradient descent.
#pragma once

#include "examples.h"

namespace goldstone::tuner {

// Small random weights to start from.
engine::Weights untrained(Random& random);

// AdamW, with a rate that falls steadily to 0. The examples are shuffled.
void train(engine::Weights& weights, std::vector<Example>& examples, int epochs, Random& random);

}  // namespace goldstone::tuner
