#include "games/golden/files/stacked_tables.h"

#include <utility>

#include "games/golden/files/layout.h"

namespace goldstone::golden {

StackedTables::StackedTables(const SheetPlan& plan, Handlers handlers)
    : plan_{plan}, handlers_{std::move(handlers)}, last_filled_(plan.filled_down.size()) {}

void StackedTables::add(SheetRow& row) {
    const bool after_gap = last_line_ > 0 && row.line > last_line_ + 1;
    last_line_ = row.line;
    if (row.cells == plan_.headings)
        return handlers_.header(row.line, std::exchange(title_, std::nullopt) || after_gap);
    finish();
    if (after_gap && row.filled() == 1 && !is_data(row)) {
        title_ = row;
    } else {
        pass_on(row);
    }
}

void StackedTables::finish() {
    if (auto row = std::exchange(title_, std::nullopt)) pass_on(*row);
}

void StackedTables::pass_on(SheetRow& row) {
    for (std::size_t i = 0; i < last_filled_.size() && plan_.filled_down[i] < row.cells.size(); ++i) {
        std::string& cell = row.cells[plan_.filled_down[i]];
        cell.empty() ? cell = last_filled_[i] : last_filled_[i] = cell;
    }
    handlers_.row(row);
}

}  // namespace goldstone::golden
