// Choosing the encoding of a file that is not in Unicode.
#pragma once

#include <optional>
#include <string>

#include "ui/kit/input.h"

namespace goldstone::ui {

// A dropdown of the common ones. Returns the one that has just been chosen.
std::optional<std::string> choose_encoding(Id id, Rect place, const std::string& current);

}  // namespace goldstone::ui
