// The cells of an Excel workbook, .xlsx or .xls, as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/sheet.h"

namespace goldstone::workbook {

struct Worksheet {
    std::string name;
    std::vector<SheetRow> rows;  // without the empty ones
};

// Whether the bytes begin as either kind of workbook does.
bool is_workbook(std::string_view bytes);

// The sheets that are visible and not empty. A formula gives the value that was saved with it.
Parsed<std::vector<Worksheet>> read(std::string_view bytes);

}  // namespace goldstone::workbook
