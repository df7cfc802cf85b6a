// Telling the user what each column of a file was taken for.
#pragma once

#include "games/golden/files/programs.h"

namespace goldstone::golden {

FilePreview preview_of(const Sample& sample, const SheetPlan& plan);
FilePreview preview_of(const HistoryShape& history);

}  // namespace goldstone::golden
