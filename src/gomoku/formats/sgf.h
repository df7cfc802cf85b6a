// Gomoku in the Smart Game Format.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {

// Our own property: how many stones an opening rule governed.
inline constexpr std::string_view sgf_opening_stones = "XO";
// In the order of MarkKind.
inline constexpr std::array<std::string_view, 5> sgf_marks{"CR", "SQ", "TR", "MA", "LB"};

Parsed<Transcript> read_sgf(TextPart part, std::optional<int> chosen_size);
std::string write_sgf(const Record& record);

}  // namespace goldstone::gomoku
