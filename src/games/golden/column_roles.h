// Changing the role of one column in a file's preview.
#pragma once

#include "games/golden/number_file.h"

namespace goldstone::golden {

// The settings that give the column, counted from 0, that use. With `adds_round`, a column of numbers joins the others
// as one more round, and otherwise it replaces them.
FileSettings with_role(FileSettings settings, const FilePreview& preview, std::size_t column, ColumnUse use,
                       bool adds_round = false);

}  // namespace goldstone::golden
