// How a game of gomoku is played.
#pragma once

#include <optional>
#include <vector>

#include "gomoku/types.h"

namespace goldstone::gomoku {

inline constexpr int max_clock_seconds = 86'400;

// All 0 is no clock. Either a limit a move, or base plus increment.
struct TimeControl {
    int move_seconds = 0;
    int base_seconds = 0;
    int increment_seconds = 0;

    bool timed() const { return move_seconds > 0 || base_seconds > 0; }
    bool operator==(const TimeControl&) const = default;
};

struct Options {
    int size = 15;
    Rule rule = Rule::Freestyle;
    Stone first = Stone::Black;
    bool swap2 = false;
    TimeControl time{};

    bool operator==(const Options&) const = default;
};

// What is wrong with the options, if anything.
std::optional<Phrase> check(const Options& options);

struct Preset {
    Phrase name;
    Options options;
};

// Classic, Tournament, Renju and Wide, each without a clock.
const std::vector<Preset>& presets();

std::vector<Point> star_points(int size);

// "5 min + 3 s"
Phrase describe(const TimeControl& time);
// "15 × 15 · Standard · 5 min + 3 s"
Phrase describe(const Options& options);

}  // namespace goldstone::gomoku
