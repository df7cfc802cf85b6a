// The positions of self-play that the network learns from, and how well it predicts them.
#pragma once

#include "engine/network/evaluator.h"
#include "self_play.h"

namespace goldstone::tuner {

// A position as the trainer reads it. In its shapes and views, black stands for the mover.
struct Example {
    struct Point {
        std::array<engine::LineView, 4> views;
        engine::PointShapes shapes;
        std::int16_t cell;
        std::array<std::uint8_t, 2> offset_classes;  // from the last two moves
    };
    // The candidate moves, with the best first, and then the other points that see a stone.
    std::vector<Point> points;
    std::size_t candidates = 0;           // 0 if there is no move to learn
    std::array<engine::Role, 2> roles{};  // the mover's, then the opponent's
    std::size_t setting = 0;
    int size = 0;
    engine::MoveContext context{};
    float result = 0;  // for the mover, from 0 to 1
};

void add_examples(const SelfPlayGame& game, std::vector<Example>& examples);

// Mean cross-entropies, in nats. The labels' own entropy is subtracted from the value loss, so that 0 is a perfect fit.
struct Losses {
    std::size_t positions = 0;
    double value = 0;
    double move = 0;
};
// The losses of the engine's own integer network.
Losses losses(const engine::Evaluator& evaluator, std::span<const SelfPlayGame> games);

}  // namespace goldstone::tuner
