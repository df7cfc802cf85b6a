// Yixin-Board's .sav: the height, the width and the number of moves, and then a row and a column a move, from 0 at the
// top left.
#include <algorithm>
#include <utility>

#include "core/lines.h"
#include "core/text.h"
#include "gomoku/formats/readers.h"

namespace goldstone::gomoku {

bool looks_like_sav(std::string_view text) {
    text = trim(text);
    return parse_integer(take_line(text)) && parse_integer(take_line(text = trim(text)));
}

Parsed<Transcript> read_sav(std::string_view text, std::optional<int> chosen_size) {
    std::vector<std::pair<std::string_view, std::size_t>> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        if (const auto line = trim(take_line(text)); !line.empty()) lines.emplace_back(line, number);
    }
    const auto header = [&](std::size_t i) {
        return i < lines.size() ? parse_integer(lines[i].first).value_or(-1) : -1;
    };
    const int count = header(2);
    if (count < 0) return Phrase("A .sav file begins with the board's height, its width and the number of moves.");
    const auto size = chosen_size ? Parsed<int>{*chosen_size} : board_size(header(1), header(0));
    if (!size) return size.error();
    if (std::ssize(lines) - 3 != count)
        return Phrase("The file says that it has {0} moves, but it has {1}.", count, lines.size() - 3);

    Transcript transcript{.size = *size};
    for (const auto& [line, number] : std::span{lines}.subspan(3)) {
        const auto gap = std::min(line.find_first_of(" \t"), line.size());
        const auto row = parse_integer(line.substr(0, gap));
        const auto column = parse_integer(line.substr(gap));
        if (!row || !column)
            return Phrase("Line {0} should be a move such as 7 7, but is “{1}”.", number, one_line(line, 20));
        transcript.moves.push_back({{std::clamp(*column, -1, 100), *size - 1 - std::clamp(*row, -1, 100)}, number});
    }
    return transcript;
}

}  // namespace goldstone::gomoku
