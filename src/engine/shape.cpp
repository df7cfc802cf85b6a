#include "engine/shape.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "gomoku/board.h"

namespace goldstone::engine {
namespace {

int room_in(HalfLine half_line) { return static_cast<int>(std::bit_width(half_line)) - 1; }
int run_in(HalfLine half_line) { return std::countr_one(stones_in(half_line)); }

class Classifier {
public:
    Classifier(bool overline_wins, bool fouls) : overline_wins_{overline_wins}, fouls_{fouls} {}

    Shape of(HalfLine before, HalfLine after) {
        std::optional<Shape>& known = known_[before][after];
        if (!known) known = classify(before, after);
        return *known;
    }

private:
    Shape classify(HalfLine before, HalfLine after) {
        const int run = 1 + run_in(before) + run_in(after);
        if (run == 5 || (run > 5 && overline_wins_)) return Shape::Five;
        if (run > 5) return fouls_ ? Shape::Overline : Shape::Dead;

        std::array<int, shape_count> next{};
        for (int i = 0; i < room_in(before); ++i) {
            if ((before >> i & 1) == 0) ++next[static_cast<std::size_t>(of(before | 1U << i, after))];
        }
        for (int i = 0; i < room_in(after); ++i) {
            if ((after >> i & 1) == 0) ++next[static_cast<std::size_t>(of(before, after | 1U << i))];
        }
        const auto ways = [&](auto... shapes) { return (next[static_cast<std::size_t>(shapes)] + ...); };

        if (ways(Shape::Five) > 1) return fouls_ && run != 4 ? Shape::TwoFours : Shape::OpenFour;
        if (ways(Shape::Five) == 1) return Shape::Four;
        if (const int count = ways(Shape::OpenFour)) return count > 1 ? Shape::WideThree : Shape::Three;
        if (ways(Shape::Four) > 0) return Shape::ClosedThree;
        if (const int count = ways(Shape::Three, Shape::WideThree)) {
            return count > 3 ? Shape::WideTwo : count == 3 ? Shape::Two : Shape::NarrowTwo;
        }
        if (ways(Shape::ClosedThree) > 0) return Shape::ClosedTwo;
        return ways(Shape::ClosedTwo, Shape::NarrowTwo, Shape::Two, Shape::WideTwo) > 0 ? Shape::One : Shape::Dead;
    }

    bool overline_wins_;
    bool fouls_;
    std::array<std::array<std::optional<Shape>, 64>, 64> known_{};
};

}  // namespace

ShapeTable::ShapeTable(gomoku::Rule rule) {
    std::vector<std::array<HalfLine, 2>> sides;
    const auto number_of = [&](Window half, bool nearest_is_highest) {
        const std::array side{half_line_of(half, nearest_is_highest, gomoku::Stone::Black),
                              half_line_of(half, nearest_is_highest, gomoku::Stone::White)};
        const auto number = static_cast<std::size_t>(std::ranges::find(sides, side) - sides.begin());
        if (number == sides.size()) sides.push_back(side);
        return number;
    };
    for (Window half = 0; half < after_.size(); ++half)
        after_[half] = static_cast<std::uint32_t>(number_of(half, false) << 16 | side_view_of(half, false));
    for (Window half = 0; half < before_.size(); ++half)
        before_[half] = static_cast<std::uint32_t>(number_of(half, true) * sides.size() << 16 |
                                                   side_view_of(half, true) * side_view_count);

    Classifier black{gomoku::overline_wins(rule, gomoku::Stone::Black), rule == gomoku::Rule::Renju};
    Classifier white{gomoku::overline_wins(rule, gomoku::Stone::White), false};
    for (const auto& before : sides) {
        for (const auto& after : sides) {
            pairs_.push_back(static_cast<ShapePair>(static_cast<int>(black.of(before[0], after[0])) |
                                                    static_cast<int>(white.of(before[1], after[1])) << 4));
        }
    }
}

const ShapeTable& ShapeTable::under(gomoku::Rule rule) {
    static const std::array all{ShapeTable{gomoku::Rule::Freestyle}, ShapeTable{gomoku::Rule::Standard},
                                ShapeTable{gomoku::Rule::Renju}};
    return all[static_cast<std::size_t>(rule)];
}

}  // namespace goldstone::engine
