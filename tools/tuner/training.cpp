#include "training.h"

#include <algorithm>
#include <cmath>

#include "gradients.h"

namespace goldstone::tuner {
namespace {

using engine::WeightBlock;
using engine::Weights;

// The gates are larger than the other weights, and fewer of them add up, so they take larger steps.
float rate_factor(const WeightBlock& block) {
    constexpr float gate_rate = 3;
    const std::array quick{Weights::gates.first, Weights::policy_gates.first, Weights::line_bias.first,
                           Weights::policy_point.first, Weights::proximity.first};
    return std::ranges::count(quick, block.first) > 0 ? gate_rate : 1;
}

// Most views are rare, and would otherwise fit their few examples' noise.
float decay_of(const WeightBlock& block) { return block.first == Weights::views.first ? 0.4F : 0.04F; }

class AdamW {
public:
    void step(Weights& weights, const std::vector<float>& gradient_sums, float examples, float rate) {
        constexpr float square_rate = 0.005F;
        const auto unbias = static_cast<float>(1 / (1 - std::pow(1 - square_rate, ++steps_)));
        for (const WeightBlock block : Weights::blocks) {
            const float block_rate = rate * rate_factor(block);
            const float decay = decay_of(block);
#pragma omp simd
            for (std::size_t i = block.first; i < block.end(); ++i) {
                // The tiny term keeps the moments of idle weights from decaying into slow subnormal numbers.
                const float gradient = gradient_sums[i] / examples + 1e-12F;
                means_[i] += 0.1F * (gradient - means_[i]);
                squares_[i] += square_rate * (gradient * gradient - squares_[i]);
                const float weight = weights.values[i];
                const float moved =
                    weight - block_rate * (means_[i] / (std::sqrt(squares_[i] * unbias) + 1e-5F) + decay * weight);
                const float raised = moved < block.lowest ? block.lowest : moved;
                weights.values[i] = raised > block.highest ? block.highest : raised;
            }
        }
    }

private:
    int steps_ = 0;
    std::vector<float> means_ = std::vector<float>(Weights::count);
    std::vector<float> squares_ = std::vector<float>(Weights::count);
};

}  // namespace

Weights untrained(Random& random) {
    Weights weights;
    const auto randomise = [&](const WeightBlock& block, std::size_t rows, double spread, double mean = 0) {
        for (std::size_t i = block.first; i < block.row(rows); ++i)
            weights.values[i] = static_cast<float>(mean + (2 * random.unit() - 1) * spread);
    };
    randomise(Weights::embedding, engine::feature_count, 0.06);
    randomise(Weights::made, engine::feature_count, 0.05);
    randomise(Weights::blocked, engine::feature_count, 0.05);
    randomise(Weights::policy_point, 1, 0.3);
    randomise(Weights::gates, 2 * engine::shape_count, 0.5);
    randomise(Weights::policy_gates, 2 * engine::shape_count, 0.3);
    randomise(Weights::line_bias, 1, 0.1, -0.1);
    randomise(Weights::hidden, Weights::hidden.rows, 0.15);
    randomise(Weights::output, 1, 0.2);
    randomise(Weights::direct, Weights::direct.rows, 0.02);
    randomise(Weights::policy_output, Weights::policy_output.rows, 0.02);
    randomise(Weights::policy_bias, Weights::policy_bias.rows, 0.3);
    return weights;
}

void train(Weights& weights, std::vector<Example>& examples, int epochs, Random& random) {
    constexpr double peak_rate = 0.005;
    // A larger batch is quicker for each example, but leaves a small set too few steps.
    const std::size_t batch = std::clamp<std::size_t>(examples.size() / 500, 64, 1024);
    const std::size_t steps = static_cast<std::size_t>(epochs) * examples.size() / batch;
    const double warm_up_steps = std::min(100.0, static_cast<double>(steps) / 10);
    Gradients gradients{weights};
    AdamW optimiser;
    std::size_t left = 0;  // the examples that this epoch has yet to draw
    for (std::size_t step = 0; step < steps; ++step) {
        gradients.start_batch();
        for (std::size_t i = 0; i < batch; ++i) {
            if (left == 0) left = examples.size();
            std::swap(examples[random.below(left)], examples[left - 1]);
            gradients.add(examples[--left]);
        }
        const auto done = static_cast<double>(step);
        const double rate =
            peak_rate * std::min(1.0, (done + 1) / warm_up_steps) * (1 - done / static_cast<double>(steps));
        optimiser.step(weights, gradients.finish_batch(), static_cast<float>(batch), static_cast<float>(rate));
    }
}

}  // namespace goldstone::tuner
