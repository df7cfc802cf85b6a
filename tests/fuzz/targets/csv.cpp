// A file for `score`, after a byte that chooses its flags.
#include <sstream>

#include "core/text.h"
#include "fuzz/targets/targets.h"
#include "games/golden/number_file.h"
#include "report/report.h"

namespace goldstone::fuzz {
namespace {

std::string exported(const golden::NumberFile& file, report::Format format) {
    std::ostringstream out;
    report::write(out, {.golden = file.games}, format);
    return out.str();
}

}  // namespace

bool try_csv(std::string_view input) {
    const unsigned flags = take_settings(input);
    golden::FileSettings settings{.inclusive = (flags & 1) != 0, .skip_invalid = (flags & 2) != 0};
    if ((flags & 4) != 0) settings.column = "2";
    if ((flags & 64) != 0) settings.round_columns = "2,3";
    if ((flags & 128) != 0) settings.game_columns = "1";
    const auto file = golden::read_number_file(std::string{input}, settings);
    if (!file) {
        require(is_utf8(file.error().message.english()), "a refusal is text");
        return false;
    }
    const std::string csv = exported(*file, report::Format::Csv);
    const auto again = golden::read_number_file(csv, {.inclusive = settings.inclusive});
    require(static_cast<bool>(again), "an export can be scored", again ? "" : again.error().message.english() + csv);
    require(exported(*again, report::Format::Csv) == csv, "scoring an export reproduces it", csv);
    if ((flags & 8) == 0) return true;
    for (const report::Format format : {report::Format::Json, report::Format::Html, report::Format::Table}) {
        require(is_utf8(exported(*file, format)), "every export is UTF-8");
    }
    return true;
}

}  // namespace goldstone::fuzz
