#include "workbook/workbook.h"

#include "core/text.h"
#include "workbook/readers.h"

namespace goldstone::workbook {
namespace {

constexpr std::size_t max_sheet_columns = 16'384;
constexpr std::string_view zip_signature = "PK\x03\x04";
constexpr std::string_view compound_file_signature = "\xD0\xCF\x11\xE0";

}  // namespace

Failure damaged_workbook() { return Failure{Phrase("This workbook is damaged or incomplete. Save it again.")}; }

Failure workbook_too_large() {
    return Failure{
        Phrase("This workbook holds more than the limit of {0} MiB. Save the sheet as CSV.", max_unpacked_mib)};
}

void CellBudget::add(SheetRow& row, std::size_t column, std::string_view text) {
    text = trim(text);
    if (text.empty() || column >= max_sheet_columns) return;
    if (!is_utf8(text)) throw damaged_workbook();
    held_bytes_ += text.size() + (column + 1 - row.cells.size()) * sizeof(std::string);
    if (held_bytes_ > max_unpacked_mib << 20) throw workbook_too_large();
    row.cells.resize(column + 1);
    row.cells.back() = text;
}

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with(zip_signature) || bytes.starts_with(compound_file_signature);
}

Parsed<std::vector<Worksheet>> read(std::string_view bytes) try {
    return bytes.starts_with(zip_signature) ? read_xlsx(bytes) : read_xls(bytes);
} catch (const Failure& failure) {
    return failure.phrase();
}

}  // namespace goldstone::workbook
