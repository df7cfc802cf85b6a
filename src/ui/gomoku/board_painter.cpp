#include "ui/gomoku/board_painter.h"

#include <cmath>

#include "gomoku/formats/transcript.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/pictures/marks.h"

namespace goldstone::ui {
namespace {

constexpr float margin = 24;  // for the coordinates
// Wood and stones are much the same in both themes, so what is drawn on them is too.
constexpr Colour stone_mark{0xE5695F};
constexpr Colour warning = mix(stone_mark, colour::black, 0.25F);
constexpr Colour hint = mix(colour::teal.as_in(Theme::Dark), colour::black, 0.4F);

}  // namespace

BoardPainter::BoardPainter(Rect area, int size, bool has_coordinates)
    : area_{area},
      size_{size},
      has_coordinates_{has_coordinates},
      cells_{area.inset(has_coordinates ? margin : 2)},
      cell_{cells_.w / static_cast<float>(size)} {}

Point BoardPainter::centre_of(gomoku::Point point) const {
    return {cells_.x + (static_cast<float>(point.x) + 0.5F) * cell_,
            cells_.bottom() - (static_cast<float>(point.y) + 0.5F) * cell_};
}

std::optional<gomoku::Point> BoardPainter::point_at(Point pointer) const {
    if (!cells_.contains(pointer)) return std::nullopt;
    const auto line_at = [this](float offset) { return std::min(static_cast<int>(offset / cell_), size_ - 1); };
    return gomoku::Point{line_at(pointer.x - cells_.x), line_at(cells_.bottom() - pointer.y)};
}

void BoardPainter::draw_grid(std::optional<gomoku::Point> aimed) const {
    fill(area_, colour::board, radius::card);
    const TextStyle plain = type::tiny.sized(cell_ < 24 ? 11 : 12).in(colour::ink).centred();
    const TextStyle lit = plain.in(colour::charcoal).strong();
    const int last = size_ - 1;
    for (int i = 0; i < size_; ++i) {
        const Colour ink = colour::ink.faded(i == 0 || i == last ? 1 : 0.8F);
        line(centre_of({i, 0}), centre_of({i, last}), ink);
        line(centre_of({0, i}), centre_of({last, i}), ink);
        if (!has_coordinates_) continue;
        const Point crossing = centre_of({i, i});
        text_at({crossing.x, area_.bottom() - 14}, std::string(1, static_cast<char>('a' + i)),
                aimed && aimed->x == i ? lit : plain);
        text_at({area_.x + 14, crossing.y}, std::to_string(i + 1), aimed && aimed->y == i ? lit : plain);
    }
    for (const gomoku::Point star : gomoku::star_points(size_)) {
        circle(centre_of(star), std::clamp(cell_ * 0.09F, 2.0F, 4.5F), colour::ink);
    }
}

void BoardPainter::draw_stones(const gomoku::Game& game, bool numbered, std::optional<std::size_t> variation_from,
                               std::span<const gomoku::Mark> marks) const {
    const auto is_bare = [&](gomoku::Point point) {
        return point == gomoku::pass || std::ranges::count(marks, point, &gomoku::Mark::point) > 0;
    };
    for (const gomoku::Point point : game.set_up_stones())
        stone(centre_of(point), stone_radius(), stone_colour(game.board().at(point).value()));
    const std::vector<gomoku::Point>& moves = game.moves();
    const std::vector<gomoku::Point>& five = game.winning_line();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i] != gomoku::pass) stone(centre_of(moves[i]), stone_radius(), stone_colour(game.stone_of_move(i)));
    }
    const float thickness = std::max(cell_ * 0.07F, 2.0F);
    for (const gomoku::Point point : five) ring(centre_of(point), stone_radius(), stone_mark, thickness);
    const bool in_variation = variation_from && *variation_from < moves.size();
    if (!numbered && !in_variation) {
        if (!five.empty()) line(centre_of(five.front()), centre_of(five.back()), stone_mark, thickness);
        if (!moves.empty() && !is_bare(moves.back()))
            circle(centre_of(moves.back()), std::max(cell_ * 0.12F, 3.0F), stone_mark);
        return;
    }
    const std::size_t first = in_variation ? *variation_from : 0;
    for (std::size_t i = first; i < moves.size(); ++i) {
        if (is_bare(moves[i])) continue;
        const bool black = game.stone_of_move(i) == gomoku::Stone::Black;
        const bool last = i + 1 == moves.size();
        if (last) ring(centre_of(moves[i]), stone_radius(), stone_mark, thickness);
        const float size = std::round(std::max(cell_ * 0.36F, i < 99 ? 10.0F : 8.0F));
        const Colour on_black = last ? stone_mark : colour::white;
        const Colour on_white = last ? warning : colour::charcoal;
        const TextStyle style{size, last, black ? on_black : on_white, Align::Centre};
        text_at(centre_of(moves[i]), std::to_string(i + 1 - first), style);
    }
}

void BoardPainter::draw_ghost(gomoku::Point point, gomoku::Stone colour, float opacity) const {
    if (point == gomoku::pass) return;
    stone(centre_of(point), stone_radius(), stone_colour(colour), {.opacity = opacity});
}

void BoardPainter::draw_best(gomoku::Point point, gomoku::Stone colour) const {
    draw_ghost(point, colour, 0.4F);
    ring(centre_of(point), stone_radius(), hint, std::max(cell_ * 0.09F, 2.5F));
}

void BoardPainter::draw_missed(gomoku::Point point) const {
    const Point centre = centre_of(point);
    const float reach = cell_ * 0.28F;
    polygon(std::array{centre + Point{0, -reach}, centre + Point{reach, 0}, centre + Point{0, reach},
                       centre + Point{-reach, 0}},
            hint);
}

void BoardPainter::draw_marks(const gomoku::Board& board, std::span<const gomoku::Mark> marks) const {
    const float reach = cell_ * 0.24F;
    const float thickness = std::max(cell_ * 0.06F, 1.8F);
    for (const auto& [kind, point, label] : marks) {
        const Point centre = centre_of(point);
        const Colour ink = board.has(point, gomoku::Stone::Black) ? colour::white : colour::charcoal;
        if (board.is_free(point)) circle(centre, cell_ * 0.38F, colour::board);
        if (kind == gomoku::MarkKind::Circle) ring(centre, reach, ink, thickness);
        if (kind == gomoku::MarkKind::Square) outline(Rect::around(centre, 2 * reach, 2 * reach), ink, 0, thickness);
        if (kind == gomoku::MarkKind::Triangle) {
            const std::array corners{centre + Point{0, -reach * 1.15F}, centre + Point{reach, reach * 0.65F},
                                     centre + Point{-reach, reach * 0.65F}};
            for (std::size_t i = 0; i < corners.size(); ++i)
                line(corners[i], corners[(i + 1) % corners.size()], ink, thickness);
        }
        if (kind == gomoku::MarkKind::Cross) {
            for (const Point arm : {Point{reach, reach}, Point{reach, -reach}})
                line(centre - arm, centre + arm, ink, thickness);
        }
        if (kind != gomoku::MarkKind::Label) continue;
        const std::string shown = gomoku::one_line(label, 4);
        text_at(centre, shown, fitted(shown, cell_, {std::round(cell_ * 0.55F), true, ink, Align::Centre}));
    }
}

void BoardPainter::draw_branch(gomoku::Point point, gomoku::Stone colour) const {
    if (point != gomoku::pass) stone(centre_of(point), cell_ * 0.19F, stone_colour(colour));
}

void BoardPainter::draw_candidate(gomoku::Point point, std::size_t rank) const {
    circle(centre_of(point), cell_ * 0.4F, hint.faded(rank == 1 ? 1 : 0.7F));
    text_at(centre_of(point), std::to_string(rank),
            {std::round(std::max(cell_ * 0.42F, 10.0F)), true, colour::white, Align::Centre});
}

void BoardPainter::draw_square(gomoku::Point centre, int reach) const {
    const float side = cell_ * static_cast<float>(2 * reach + 1);
    const Rect square = Rect::around(centre_of(centre), side, side);
    fill(square, hint.faded(0.14F), 6);
    outline(square, hint, 6, 2);
}

void BoardPainter::draw_fifth(gomoku::Point point, std::size_t number) const {
    draw_ghost(point, gomoku::Stone::Black, 0.65F);
    text_at(centre_of(point), std::string(1, static_cast<char>('A' + number - 1)),
            {std::round(std::max(cell_ * 0.42F, 10.0F)), true, colour::white, Align::Centre});
}

void BoardPainter::draw_forbidden(gomoku::Point point) const {
    const Point centre = centre_of(point);
    const float arm = cell_ * 0.18F;
    circle(centre, cell_ * 0.3F, colour::board);
    for (const Point reach : {Point{arm, arm}, Point{arm, -arm}}) {
        line(centre - reach, centre + reach, warning, std::max(cell_ * 0.07F, 2.0F));
    }
}

void BoardPainter::draw_cursor(gomoku::Point point) const {
    outline(Rect::around(centre_of(point), cell_ + 2, cell_ + 2), mix(hint, colour::black, 0.08F), 5, 2.5F);
}

void BoardPainter::draw_note(std::optional<gomoku::Point> point, std::string_view note) const {
    constexpr float height = 28;
    Rect room = area_.inset(space::tight);
    const float width = std::min(text_width(note, type::small) + 24, room.w);
    const bool near_top = point && point->y >= size_ - 4;
    const Rect box = (near_top ? room.cut_bottom(height) : room.cut_top(height)).centred(width, height);
    fill(box, colour::background.faded(0.92F), radius::control);
    text(box, note, type::small.centred());
}

}  // namespace goldstone::ui
