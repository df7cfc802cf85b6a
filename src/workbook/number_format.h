// A cell's number as text, by the cell's format.
#pragma once

#include <string>

namespace goldstone::workbook {

struct NumberFormat {
    unsigned id = 0;   // the low ones are built in, and have no code
    std::string code;  // such as 000000, 0% or yyyy-mm-dd
};

// Has the 15 digits that a spreadsheet keeps, so 33.299999999999997 is 33.3. A whole number has the zeros that its
// format shows. A percentage and a date are written as such, so that neither passes for a plain number.
std::string number_text(double number, const NumberFormat& format);

}  // namespace goldstone::workbook
