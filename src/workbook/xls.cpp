// Reads .xls, of Excel 95 to 2003, through libxls.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>

#include "core/encoding.h"
#include "libxls/xls.h"
#include "workbook/number_format.h"
#include "workbook/readers.h"

namespace goldstone::workbook {
namespace {

NumberFormat format_of(const xls::xlsWorkBook& book, const xls::xlsCell& cell) {
    if (cell.xf >= book.xfs.count) return {};
    NumberFormat format{book.xfs.xf[cell.xf].format};
    for (const auto& each : std::span{book.formats.format, book.formats.count}) {
        if (each.index == format.id && each.value != nullptr) format.code = each.value;
    }
    return format;
}

// Without iconv, libxls leaves the text of an Excel 95 file in its code page.
std::string xls_text(const char* text) { return text != nullptr ? decode_text(text).value_or("?") : ""; }

std::string text_of(const xls::xlsWorkBook& book, const xls::xlsCell& cell) {
    const bool is_formula = cell.id == XLS_RECORD_FORMULA || cell.id == XLS_RECORD_FORMULA_ALT;
    const bool is_number = cell.id == XLS_RECORD_NUMBER || cell.id == XLS_RECORD_RK || (is_formula && cell.l == 0);
    if (is_number) return number_text(cell.d, format_of(book, cell));
    const std::string text = xls_text(cell.str);
    if ((is_formula || cell.id == XLS_RECORD_BOOLERR) && text == "bool") return cell.d != 0 ? "TRUE" : "FALSE";
    return text;
}

}  // namespace

std::vector<Worksheet> read_xls(std::string_view bytes) {
    xls::xls_error_t error = xls::LIBXLS_OK;
    const std::unique_ptr<xls::xlsWorkBook, void (*)(xls::xlsWorkBook*)> book{
        xls::xls_open_buffer(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), "UTF-8", &error),
        xls::xls_close_WB};
    if (!book) throw Failure{Phrase("This workbook has a password, or is damaged. Save it again, with no password.")};

    std::vector<Worksheet> sheets;
    CellBudget budget;
    for (unsigned index = 0; index < book->sheets.count; ++index) {
        if (book->sheets.sheet[index].visibility != 0 || book->sheets.sheet[index].type != 0) continue;
        const std::unique_ptr<xls::xlsWorkSheet, void (*)(xls::xlsWorkSheet*)> cells{
            xls::xls_getWorkSheet(book.get(), static_cast<int>(index)), xls::xls_close_WS};
        if (!cells || xls::xls_parseWorkSheet(cells.get()) != xls::LIBXLS_OK) throw damaged_workbook();
        Worksheet sheet{xls_text(book->sheets.sheet[index].name)};
        for (int line = 0; line <= cells->rows.lastrow; ++line) {
            SheetRow row{line + 1};
            for (int column = 0; column <= cells->rows.lastcol; ++column) {
                const xls::xlsCell* cell =
                    xls::xls_cell(cells.get(), static_cast<xls::WORD>(line), static_cast<xls::WORD>(column));
                if (cell != nullptr) budget.add(row, static_cast<std::size_t>(column), text_of(*book, *cell));
            }
            if (!row.cells.empty()) sheet.rows.push_back(std::move(row));
        }
        if (!sheet.rows.empty()) sheets.push_back(std::move(sheet));
    }
    return sheets;
}

}  // namespace goldstone::workbook
