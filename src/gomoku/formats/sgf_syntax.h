// The syntax of SGF, without the meaning of any property.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace goldstone::gomoku {

// A property with several values becomes several of these.
struct SgfProperty {
    std::string name;
    std::string value;  // without its escapes
    std::size_t line;
};

// Where the first game begins, if the text has one.
std::optional<std::size_t> find_sgf(std::string_view text);

// The properties along the first game's main line. The rest of that game is checked for syntax only.
Parsed<std::vector<SgfProperty>> sgf_main_line(std::string_view text);

// The encoding that CA[] names in a file that has not been decoded yet, or nothing.
std::string sgf_encoding(std::string_view bytes);

// NAME[value], escaped.
std::string sgf_property(std::string_view name, std::string_view value);

}  // namespace goldstone::gomoku
