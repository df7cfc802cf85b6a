// The network in floats, run forwards and backwards. src/engine/simd/layers.cpp is the same network in integers.
#pragma once

#include "examples.h"
#include "floats.h"

namespace goldstone::tuner {

// The gradient of the loss over a batch of examples. The weights must not change within a batch.
class Gradients {
public:
    explicit Gradients(const engine::Weights& weights);

    void start_batch();
    void add(const Example& example);
    // The sum over the batch, laid out as the weights are.
    const std::vector<float>& finish_batch();

private:
    using Weights = engine::Weights;
    using Lanes = Floats<Weights::lanes>;
    using Units = Floats<Weights::units>;
    // A row of numbers, and the loss's gradient with respect to them.
    struct Node {
        Lanes value;
        Lanes gradient;
    };
    // A pattern's rows are summed when a batch first needs them.
    struct PatternNodes {
        Node embedding;
        std::array<Node, 2> policy;  // made, and blocked
        bool in_batch = false;
    };
    struct PointNodes {
        Lanes value;
        Lanes gradient;  // from the policy
        Lanes move;
        std::array<PatternNodes*, 2> patterns;
        float logit;
    };

    PatternNodes& pattern(engine::Role role, engine::LineShapes shapes);
    void sum_pattern(std::size_t number);
    void add_to_rows(const engine::WeightBlock& block, std::span<const std::size_t> rows, const float* gradient);
    void run_points(const Example& example);
    float run_value_head(const Example& example);
    Units fit_policy_head(const Example& example);
    void fit_value_head(const Example& example, float error, Units& unit_gradient);
    void fit_points(const Example& example);

    const Weights& weights_;
    std::vector<float> sums_ = std::vector<float>(Weights::count);
    std::array<const engine::PatternTable*, engine::role_count> pattern_tables_{};
    std::vector<std::vector<std::size_t>> pattern_rows_;
    std::vector<PatternNodes> patterns_{engine::role_count * engine::pattern_count};
    std::vector<std::size_t> batch_patterns_;
    std::vector<Node> views_{engine::line_view_count};
    std::vector<Node> gates_{engine::shape_pair_count};
    std::vector<Node> policy_gates_{engine::shape_pair_count};

    // The current example's.
    std::vector<PointNodes> points_{engine::cell_count};
    std::vector<Node> lines_;
    std::array<Node, 2> inputs_{};  // from the points, and from the lines
    Units units_{};
};

}  // namespace goldstone::tuner
