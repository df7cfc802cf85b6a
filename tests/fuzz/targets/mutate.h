// Changes to text that leave it well formed, which changes to its bytes seldom do.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/random.h"

namespace goldstone::fuzz {

std::vector<std::string_view> lines_in(std::string_view text);

// Makes one number absurd, turns one true or false round, or repeats, moves or drops one line.
std::string mutate(std::string_view text, Random& random);
// Puts a line of `other` between two lines of `text`.
std::string splice(std::string_view text, std::string_view other, Random& random);

}  // namespace goldstone::fuzz
