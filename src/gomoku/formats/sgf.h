// Gomoku in the Smart Game Format.
#pragma once

#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {

Parsed<Transcript> read_sgf(std::string_view text, std::optional<int> chosen_size);
std::string write_sgf(const Record& record);

}  // namespace goldstone::gomoku
