// Turning any file of numbers into delimited text, with each row on the line that the user knows it by.
#pragma once

#include <optional>
#include <string>

#include "games/golden/sheet_plan.h"

namespace goldstone::golden {

struct SourceText {
    std::string text;
    std::optional<std::string_view> delimiter{};  // if it is known
    Origin origin = Origin::Other;
};

// Notes the encoding or the sheets in `preview`, also if there is a problem.
Result<SourceText, FileProblem> read_source(std::string bytes, const FileSettings& settings, FilePreview& preview);

}  // namespace goldstone::golden
