// Fitting the weights to examples by gradient descent.
#pragma once

#include "examples.h"

namespace goldstone::tuner {

// Small random numbers, and a liking for longer shapes.
engine::Weights untrained(Random& random);

// Mean cross-entropies, in nats. That of the values is less the labels' own entropy, so that 0 is a perfect fit.
struct Losses {
    double value = 0;
    double move = 0;
};
Losses losses(const engine::Weights& weights, const Examples& examples);

void train(engine::Weights& weights, const Examples& examples, int epochs, Random& random);

}  // namespace goldstone::tuner
