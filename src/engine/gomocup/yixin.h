// What Yixin-Board adds to the protocol: its dialogues for swap2 and Soosyrv-8, and the moves that its user has
// blocked.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/gomocup/command.h"
#include "gomoku/game.h"

namespace goldstone::engine::gomocup {

// Gives the game after the engine's next move or choice.
using Decide = std::function<gomoku::Game(const gomoku::Game&)>;

// The lines that answer a step of either opening, given the stones so far. Both throw CommandError.
std::vector<std::string> answer_swap2_step(int step, gomoku::Options options, std::span<const gomoku::Point> stones,
                                           const Decide& decide);
// `fifths` is how many are to be offered, in steps 4 and 5.
std::vector<std::string> answer_soosyrv_step(int step, int size, std::span<const gomoku::Point> stones,
                                             std::int64_t fifths, const Decide& decide);

// Blocks outlast START, which Yixin-Board sends before every position.
class BlockedMoves {
public:
    // Returns false for a command that is not about blocks.
    bool apply(const std::string& name, const std::vector<gomoku::Point>& points);
    // The moves that may not follow these stones.
    std::vector<gomoku::Point> after(std::span<const gomoku::Point> stones) const;

private:
    std::vector<gomoku::Point> points_;
    std::vector<std::vector<gomoku::Point>> paths_;  // a game's moves, of which the last is blocked
};

}  // namespace goldstone::engine::gomocup
