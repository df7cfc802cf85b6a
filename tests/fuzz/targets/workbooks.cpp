// Excel's two formats, into the workbook reader and on into `score`.
#include <algorithm>

#include "core/text.h"
#include "fuzz/targets/targets.h"
#include "games/golden/number_file.h"
#include "support/zip.h"
#include "workbook/workbook.h"

namespace goldstone::fuzz {
namespace {

bool try_workbook(const std::string& bytes) {
    const auto sheets = workbook::read(bytes);
    if (!sheets) return false;
    for (const workbook::Worksheet& sheet : *sheets) {
        require(is_utf8(sheet.name), "a sheet's name is text");
        for (const SheetRow& row : sheet.rows) require(std::ranges::all_of(row.cells, is_utf8), "a cell is text");
    }
    const auto file = golden::read_number_file(bytes, {});
    require(file || is_utf8(file.error().message.english()), "a refusal is text");
    return true;
}

}  // namespace

// The parts have a form feed between them, and are zipped here, since a changed archive would only fail its checksum.
bool try_xlsx(std::string_view parts) {
    std::map<std::string, std::string> files;
    for (const char* name :
         {"xl/sheet.xml", "xl/strings.xml", "xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
        const std::string& part = files[name] = parts.substr(0, parts.find('\f'));
        parts.remove_prefix(std::min(part.size() + 1, parts.size()));
    }
    return try_workbook(test::zipped(files));
}

bool try_xls(std::string_view bytes) { return workbook::is_workbook(bytes) && try_workbook(std::string{bytes}); }

}  // namespace goldstone::fuzz
