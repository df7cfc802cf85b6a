// Games between two configurations of the engine, and the statistics of their results.
#pragma once

#include <functional>

#include "self_play.h"

namespace goldstone::tuner {

// A limit of nodes gives the same games on any machine. A limit of time also counts what a change costs in speed.
struct EngineSpec {
    engine::EngineConfig config;
    std::uint64_t nodes = 10'000;
    std::optional<Millis> move_time;  // in place of `nodes`
    int threads = 1;
};

// Receives each game that is played, so that training can use it too.
using GameSink = std::function<void(const SelfPlayGame&)>;

// The share of the points that `first` takes from two games with colours swapped, from a balanced opening of a random
// rule on 15 lines.
double play_pair(const EngineSpec& first, const EngineSpec& second, Random& random, const GameSink& sink);

// The two games of a pair are not independent, so the statistics are of pairs.
class DuelScore {
public:
    void add_pair(double share);

    // "61.2% of 200 games: +79 Elo (95%: +38 to +123)"
    std::string text() const;
    // A sequential probability ratio test (SPRT) of a gain of `elo` against none, with 5% of errors each way. It has no
    // answer while more games are needed.
    std::optional<bool> shows_gain(int elo) const;

private:
    double mean() const { return sum_ / pairs_; }
    double variance() const { return (squares_ - sum_ * mean()) / (pairs_ - 1); }

    int pairs_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace goldstone::tuner
