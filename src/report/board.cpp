#include "report/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "chart/palette.h"
#include "gomoku/formats/transcript.h"

namespace goldstone::report {
namespace {

constexpr const char* board_ink = "#5c4720";

// The report's own style sheet has the same colours.
constexpr std::string_view diagram_style =
    "text{text-anchor:middle;font:13px sans-serif;fill:#5c4720}.black{fill:#1b1c20}.white{fill:#f7f5ef;stroke:#8a7340}"
    ".won{stroke:#d23c30;stroke-width:3}.on-black{fill:#f7f5ef}.on-white{fill:#1b1c20}";

class BoardDrawing {
public:
    explicit BoardDrawing(const gomoku::Game& game) : game_{game}, size_{game.options().size} {}

    std::string view_box() const { return fmt::format("0 0 {0} {0}", side()); }
    int side() const { return length() + 2 * margin; }

    Markup grid() const {
        Markup shapes = empty_element("rect", {{"width", side()}, {"height", side()}, {"rx", 8}, {"fill", wood()}});
        std::string lines;
        for (int i = 0; i < size_; ++i) {
            lines += fmt::format("M{0} {1}h{2}M{1} {0}v{2}", margin, x_of(i), length());
            shapes += element("text", {{"x", x_of(i)}, {"y", y_of(-1)}}, std::string{static_cast<char>('a' + i)});
            shapes += element("text", {{"x", x_of(-1) + 4}, {"y", y_of(i) + 5}}, std::to_string(i + 1));
        }
        shapes += empty_element("path", {{"d", lines}, {"stroke", board_ink}});
        for (const gomoku::Point star : gomoku::star_points(size_))
            shapes += empty_element("circle",
                                    {{"cx", x_of(star.x)}, {"cy", y_of(star.y)}, {"r", "3.5"}, {"fill", board_ink}});
        return shapes;
    }

    // A stone that has a mark gets no number.
    Markup stones(bool numbered, std::span<const gomoku::Mark> marks) const {
        Markup shapes;
        for (const gomoku::Point point : game_.set_up_stones()) shapes += stone(point);
        for (std::size_t i = 0; i < game_.moves().size(); ++i) {
            const gomoku::Point point = game_.moves()[i];
            if (point == gomoku::pass) continue;
            shapes += stone(point);
            if (!numbered || std::ranges::count(marks, point, &gomoku::Mark::point) > 0) continue;
            shapes += element("text",
                              {{"class", "on-" + std::string{name_of(game_.stone_of_move(i))}},
                               {"x", x_of(point.x)},
                               {"y", y_of(point.y) + 5}},
                              std::to_string(i + 1));
        }
        return shapes;
    }

    Markup mark(const gomoku::Mark& mark) const {
        constexpr std::array outlines{"m-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0", "m-7-7h14v14h-14z", "m0-9l8 14h-16z",
                                      "m-7-7l14 14m0-14l-14 14"};
        const int x = x_of(mark.point.x);
        const int y = y_of(mark.point.y);
        const std::string colour = game_.board().has(mark.point, gomoku::Stone::Black) ? "#f7f5ef" : "#1b1c20";
        const Markup ground = game_.board().is_free(mark.point)
                                  ? empty_element("circle", {{"cx", x}, {"cy", y}, {"r", 11}, {"fill", wood()}})
                                  : Markup{};
        if (mark.kind == gomoku::MarkKind::Label)
            return ground +
                   element("text",
                           {{"x", x}, {"y", y + 5}, {"style", "font-size:16px;font-weight:bold;fill:" + colour}},
                           gomoku::one_line(mark.label, 8));
        const std::string outline = fmt::format("M{} {}{}", x, y, outlines.at(static_cast<std::size_t>(mark.kind)));
        return ground +
               empty_element("path", {{"d", outline}, {"fill", "none"}, {"stroke", colour}, {"stroke-width", 2}});
    }

private:
    static constexpr int cell = 32;
    static constexpr int margin = 44;

    static std::string wood() { return fmt::format("#{:06x}", palette::board); }
    int length() const { return (size_ - 1) * cell; }
    static int x_of(int column) { return margin + column * cell; }
    int y_of(int row) const { return margin + length() - row * cell; }

    Markup stone(gomoku::Point point) const {
        std::string classes{name_of(game_.board().at(point).value())};
        if (std::ranges::count(game_.winning_line(), point) > 0) classes += " won";
        return empty_element("circle",
                             {{"class", classes}, {"cx", x_of(point.x)}, {"cy", y_of(point.y)}, {"r", "14.5"}});
    }

    const gomoku::Game& game_;
    int size_;
};

}  // namespace

Markup board_svg(const gomoku::Game& game, std::string_view description) {
    const BoardDrawing drawing{game};
    return element("svg",
                   {{"class", "board"}, {"viewBox", drawing.view_box()}, {"role", "img"}, {"aria-label", description}},
                   drawing.grid(), drawing.stones(true, {}));
}

std::string diagram_svg(const gomoku::Game& game, std::span<const gomoku::Mark> marks, bool numbered,
                        std::string_view description) {
    const BoardDrawing drawing{game};
    Markup shapes =
        element("title", description) + Markup::style(diagram_style) + drawing.grid() + drawing.stones(numbered, marks);
    for (const gomoku::Mark& mark : marks) shapes += drawing.mark(mark);
    const Markup::Attributes attributes{{"xmlns", "http://www.w3.org/2000/svg"},
                                        {"viewBox", drawing.view_box()},
                                        {"width", drawing.side()},
                                        {"height", drawing.side()}};
    return element("svg", attributes, shapes).source() + '\n';
}

}  // namespace goldstone::report
