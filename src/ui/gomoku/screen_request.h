// How one gomoku screen asks for another to be opened over it.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/review/puzzle.h"

namespace goldstone::ui {

struct ScreenRequest {
    enum class Kind : std::uint8_t {
        Study,
        Review,
        Puzzles,  // of the record's missed wins, or the one that is given
        Play,     // against the computer, from where the record's game stands
    };

    Kind kind = Kind::Study;
    gomoku::Record record;
    std::optional<engine::Puzzle> puzzle{};
};

}  // namespace goldstone::ui
