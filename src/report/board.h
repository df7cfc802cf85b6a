// A picture of a gomoku position: for the report, whose style sheet colours it, or as a file of its own.
#pragma once

#include <span>
#include <string_view>

#include "core/markup.h"
#include "gomoku/game.h"
#include "gomoku/mark.h"

namespace goldstone::report {

// The final position as SVG, with the stones numbered and a winning line ringed.
Markup board_svg(const gomoku::Game& game, std::string_view description);

// A whole SVG file, with the marks too.
std::string diagram_svg(const gomoku::Game& game, std::span<const gomoku::Mark> marks, bool numbered,
                        std::string_view description);

}  // namespace goldstone::report
