// The syntax of SGF, without the meaning of any property.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {

// A property with several values becomes several of these.
struct SgfProperty {
    std::string name;
    std::string value;  // without its escapes
    std::size_t line;
};

// Where the first game begins, if the text has one.
std::optional<std::size_t> find_sgf(std::string_view text);

// The games in a text for which find_sgf finds one. A damaged game runs to where the next seems to begin.
std::vector<TextPart> split_sgf(std::string_view text);

// What a game is made of, in the order of its text. A property may be refused with a reason.
struct SgfVisitor {
    std::function<void(char)> on_mark;  // ( ) or ;
    std::function<std::optional<Phrase>(SgfProperty)> on_property;
};

// Goes through the game that the part begins with, and returns its length.
Parsed<std::size_t> scan_sgf(TextPart part, const SgfVisitor& visitor);

// The encoding that CA[] names in a file that has not been decoded yet, or nothing.
std::string sgf_encoding(std::string_view bytes);

// A point is two letters: its column, then its row from the top. A pass is empty.
std::string sgf_point(Point point, int size);
// The point may be off the board. Capitals would mean lines past 26, which no board here has, so they are read as lower
// case.
std::optional<Point> read_sgf_point(std::string_view value, int size);

// NAME[value], escaped.
std::string sgf_property(std::string_view name, std::string_view value);

}  // namespace goldstone::gomoku
