// The readers of the two kinds of workbook, and what they share. They throw Failure.
#pragma once

#include <cstddef>

#include "workbook/workbook.h"

namespace goldstone::workbook {

inline constexpr std::size_t max_unpacked_mib = 64;

std::vector<Worksheet> read_xlsx(std::string_view bytes);
std::vector<Worksheet> read_xls(std::string_view bytes);

Failure damaged_workbook();
Failure workbook_too_large();

// Puts cells into rows, and refuses a workbook whose cells take too much memory.
class CellBudget {
public:
    // Columns count from 0, and come in order.
    void add(SheetRow& row, std::size_t column, std::string_view text);

private:
    std::size_t held_bytes_ = 0;
};

}  // namespace goldstone::workbook
