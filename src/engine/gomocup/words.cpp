#include "engine/gomocup/words.h"

#include <algorithm>
#include <charconv>

#include "core/text.h"

namespace goldstone::engine::gomocup {

using gomoku::Point;
using gomoku::Rule;

Words split(std::string_view line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);  // Windows shells begin a pipe with a byte-order mark
    line = trim(line);
    const auto end = std::min(line.find_first_of(" \t"), line.size());
    Words words{std::string{line.substr(0, end)}, trim(line.substr(end))};
    for (char& letter : words.first) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return words;
}

std::optional<std::vector<std::int64_t>> parse_numbers(std::string_view text) {
    constexpr std::string_view between = ", \t";
    std::vector<std::int64_t> numbers;
    for (auto start = text.find_first_not_of(between); start != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(between, start), text.size());
        const auto read = std::from_chars(text.data() + start, text.data() + end, numbers.emplace_back());
        if (read.ec != std::errc{} || read.ptr != text.data() + end) return std::nullopt;
        start = text.find_first_not_of(between, end);
    }
    return numbers;
}

std::optional<Point> point_at(std::int64_t x, std::int64_t y, int size) {
    if (x < 0 || x >= size || y < 0 || y >= size) return std::nullopt;
    return Point{static_cast<int>(x), size - 1 - static_cast<int>(y)};
}

std::string to_wire(Point point, int size) {
    return std::to_string(point.x) + ',' + std::to_string(size - 1 - point.y);
}

std::string to_wire(std::span<const Point> points, int size) {
    std::string text;
    for (const Point point : points) text += (text.empty() ? "" : " ") + to_wire(point, size);
    return text;
}

int rule_code(Rule rule) {
    if (rule == Rule::Freestyle) return 0;
    return rule == Rule::Standard ? 1 : 4;
}

std::optional<Rule> rule_of(std::int64_t code) {
    if (code == 0) return Rule::Freestyle;
    if (code == 1) return Rule::Standard;
    if (code == 2 || code == 4 || code == 5) return Rule::Renju;
    return std::nullopt;
}

}  // namespace goldstone::engine::gomocup
