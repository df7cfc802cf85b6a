// The layouts of other programs' files, in which the roles of most columns are known.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/golden/files/sample.h"

namespace goldstone::golden {

// Something that the players entered, which could be their number: one column, or one for each round.
struct ProgramField {
    std::vector<std::string> names;  // that the user may know it by
    std::vector<NumberColumn> columns;
};

// If the table is oTree's or z-Tree's, sets the plan's origin and its roles other than the number, and returns the
// fields.
std::vector<ProgramField> recognise_program(const Sample& sample, SheetPlan& plan);

// The history of ai-edu's game: a line with its counts of rounds and of cells, and then G and two numbers a player.
struct HistoryShape {
    std::int64_t rounds = 0;
    SheetPlan plan;
    Rows rows;
};
std::optional<HistoryShape> recognise_history(std::string_view text, std::optional<std::string_view> known_delimiter);

}  // namespace goldstone::golden
