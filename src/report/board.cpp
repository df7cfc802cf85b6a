#include "report/board.h"

#include <fmt/core.h>

#include <algorithm>

#include "chart/palette.h"
#include "chart/svg.h"

namespace goldstone::report {

std::string board_svg(const gomoku::Game& game, std::string_view description) {
    constexpr int cell = 32;
    constexpr int margin = 44;
    const int size = game.options().size;
    const int length = (size - 1) * cell;
    const auto x_of = [](int column) { return margin + column * cell; };
    const auto y_of = [&](int row) { return margin + length - row * cell; };

    std::string svg = fmt::format(R"(<svg class="board" viewBox="0 0 {0} {0}" role="img" aria-label="{1}">)"
                                  R"(<rect width="{0}" height="{0}" rx="8" fill="#{2:06x}"/>)",
                                  length + 2 * margin, chart::escape_markup(description), palette::board);
    std::string grid;
    for (int i = 0; i < size; ++i) {
        grid += fmt::format("M{0} {1}h{2}M{1} {0}v{2}", margin, x_of(i), length);
        svg += fmt::format(R"(<text x="{}" y="{}">{}</text><text x="{}" y="{}">{}</text>)", x_of(i), y_of(-1),
                           static_cast<char>('a' + i), x_of(-1) + 4, y_of(i) + 5, i + 1);
    }
    svg += fmt::format(R"(<path d="{}" stroke="#5c4720"/>)", grid);
    for (const gomoku::Point star : gomoku::star_points(size)) {
        svg += fmt::format(R"(<circle cx="{}" cy="{}" r="3.5" fill="#5c4720"/>)", x_of(star.x), y_of(star.y));
    }
    for (std::size_t i = 0; i < game.moves().size(); ++i) {
        const gomoku::Point point = game.moves()[i];
        const bool won = std::ranges::count(game.winning_line(), point) > 0;
        svg += fmt::format(R"(<circle class="{0}{1}" cx="{2}" cy="{3}" r="14.5"/>)"
                           R"(<text class="on-{0}" x="{2}" y="{4}">{5}</text>)",
                           name_of(game.stone_of_move(i)), won ? " won" : "", x_of(point.x), y_of(point.y),
                           y_of(point.y) + 5, i + 1);
    }
    return svg + "</svg>";
}

}  // namespace goldstone::report
