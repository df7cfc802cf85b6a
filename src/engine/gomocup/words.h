// What both ends of the Gomocup protocol share: words, numbers, points and rule codes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/types.h"

namespace goldstone::engine::gomocup {

// What INFO time_left says when a game has no limit.
inline constexpr std::int64_t unlimited_time = 2'147'483'647;

// A known command that cannot be carried out, answered by ERROR.
struct CommandError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A line's first word in capitals, and the rest of it trimmed.
struct Words {
    std::string first;
    std::string_view rest;
};
Words split(std::string_view line);

// Parses whole numbers separated by commas or spaces. Returns nothing if the text holds anything else.
std::optional<std::vector<std::int64_t>> parse_numbers(std::string_view text);

// Converts from the protocol's coordinates, which count from 0 at the top left. Returns nothing off the board.
std::optional<gomoku::Point> point_at(std::int64_t x, std::int64_t y, int size);
// "7,7 8,6"
std::string to_wire(std::span<const gomoku::Point> points, int size);
std::string to_wire(gomoku::Point point, int size);

int rule_code(gomoku::Rule rule);
// The rule for an INFO rule code. There is none for caro or continuous games. 2 alone is Yixin's code for renju.
std::optional<gomoku::Rule> rule_of(std::int64_t code);

}  // namespace goldstone::engine::gomocup
