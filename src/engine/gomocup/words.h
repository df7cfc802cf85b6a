// What both ends of the Gomocup protocol share: words, numbers, points and rule codes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/types.h"

namespace goldstone::engine::gomocup {

// What INFO time_left says when a game has no limit.
inline constexpr std::int64_t unlimited_time = 2'147'483'647;

// A line's first word in capitals, and the rest of it trimmed.
struct Words {
    std::string first;
    std::string_view rest;
};
Words split(std::string_view line);

// Whole numbers with commas or spaces between them. Empty if there is anything else.
std::optional<std::vector<std::int64_t>> parse_numbers(std::string_view text);

// The protocol counts from 0 at the top left. Empty if that is off the board.
std::optional<gomoku::Point> point_at(std::int64_t x, std::int64_t y, int size);
// "7,7 8,6"
std::string to_wire(std::span<const gomoku::Point> points, int size);
std::string to_wire(gomoku::Point point, int size);

int rule_code(gomoku::Rule rule);
// Empty for caro and for continuous games. 2 alone is Yixin's code for renju.
std::optional<gomoku::Rule> rule_of(std::int64_t code);

}  // namespace goldstone::engine::gomocup
