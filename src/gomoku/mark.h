// A sign that a commentator puts on a point of the board.
#pragma once

#include <string>

#include "gomoku/types.h"

namespace goldstone::gomoku {

enum class MarkKind : std::uint8_t { Circle, Square, Triangle, Cross, Label };

struct Mark {
    MarkKind kind = MarkKind::Circle;
    Point point;
    std::string label{};

    auto operator<=>(const Mark&) const = default;
};

}  // namespace goldstone::gomoku
