// Fitting text into a width: where characters end, where lines may break, and where to cut one short.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace goldstone::ui {

using Advance = std::function<float(char32_t)>;

// The offsets between what people see as characters (a letter with its accents, a whole emoji), with 0 and the end.
std::vector<std::size_t> character_boundaries(std::u32string_view content);

float width_of(std::u32string_view content, const Advance& advance);

// Breaks at new lines, after spaces and hyphens, and between Chinese characters, but never so that a line starts with
// closing punctuation or ends with an opening bracket. A word wider than a line is split.
std::vector<std::u32string_view> wrap(std::u32string_view content, float width, const Advance& advance);

// Unchanged if it fits; otherwise as much as fits before an ellipsis.
std::u32string shorten(std::u32string_view content, float width, const Advance& advance);

}  // namespace goldstone::ui
