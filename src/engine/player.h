// The engine as an opponent: one of eight levels, with time management and the opening rules.
#pragma once

#include "core/random.h"
#include "engine/analysis.h"
#include "gomoku/pattern_player.h"

namespace goldstone::engine {

// The time that the rules allow. With neither limit, a move takes up to 3 s.
struct TimeLeft {
    std::optional<Millis> move;  // 0 moves at once
    std::optional<Millis> game;
    Millis increment{};
    // The time that is reserved for the move to reach whoever keeps the clock.
    Millis lag{};
};

// The hard and soft time limits for the next move.
Limits allocate_time(const TimeLeft& time, const BoardState& state);

// "Beginner", for a level from gomoku::min_level to gomoku::max_level.
Phrase level_name(int level);

// A Player is not thread-safe. A stop makes each call return at once, and its answer is still legal.
class Player {
public:
    // The levels below the highest use one thread and a small table, whatever the resources.
    Player(int level, std::uint64_t seed, Resources resources = {});

    // The result's line is empty only if there is no legal move.
    SearchResult move(const BoardState& state, const TimeLeft& time, const std::stop_token& stop = {},
                      const std::function<void(const SearchResult&)>& on_depth = {});
    // The next stone of a game that is waiting for one. The stones of a swap2 opening are placed to leave it balanced.
    gomoku::Point move(const gomoku::Game& game, const TimeLeft& time, const std::stop_token& stop = {});
    // The choice, in a game that is waiting for one.
    gomoku::Choice choose(const gomoku::Game& game, const TimeLeft& time, const std::stop_token& stop = {});

    // For a manager that asks for analysis. A balancing move needs a legal move to be left.
    Lines lines(const BoardState& state, const TimeLeft& time, LineRequest request, const std::stop_token& stop);
    gomoku::Point balance(const BoardState& state, const TimeLeft& time, const std::stop_token& stop);

private:
    Limits limits(const TimeLeft& time, const BoardState& state) const;

    int level_;
    Random random_;
    Engine engine_;
};

}  // namespace goldstone::engine
