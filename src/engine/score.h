// A position's score for the side to move.
#pragma once

#include <cmath>
#include <compare>
#include <optional>

namespace goldstone::engine {

// A win in n plies scores win_value - n. Every score that is not a proven win or loss lies within ±max_estimate.
inline constexpr int win_value = 30'000;
inline constexpr int max_estimate = 10'000;
// The evaluation's scale: this value means odds of e to 1.
inline constexpr double value_per_logit = 200;

struct Score {
    int value = 0;

    // The plies to a proven win, including the stone that makes five.
    constexpr std::optional<int> wins_in() const {
        return value > max_estimate ? std::optional{win_value - value} : std::nullopt;
    }
    constexpr std::optional<int> loses_in() const { return (-*this).wins_in(); }
    constexpr bool is_proven() const { return wins_in() || loses_in(); }

    // The expected result, from 0 for a loss to 1 for a win.
    double chance() const { return 1 / (1 + std::exp(-value / value_per_logit)); }

    constexpr Score operator-() const { return {-value}; }
    auto operator<=>(const Score&) const = default;
};

}  // namespace goldstone::engine
