// Between a position and the board that shows it.
#pragma once

#include <span>
#include <string_view>

#include "gomoku/game.h"
#include "protocol/study_board.h"

namespace goldstone::protocol {

// What is beyond a board's limits is left out.
ShownBoard describe_board(const gomoku::Game& position, std::span<const gomoku::Mark> marks, std::string_view title,
                          std::string_view comment);

struct MarkedPosition {
    gomoku::Game position;
    std::vector<gomoku::Mark> marks;
};

// Nothing if a stone, a move or a mark is not possible.
std::optional<MarkedPosition> position_of(const ShownBoard& board);

}  // namespace goldstone::protocol
