#include <algorithm>
#include <cmath>

#include "chart/canvas.h"

namespace goldstone::chart {

void lay_out(const BalanceChart& chart, Canvas& canvas) {
    const float names_width = std::max(canvas.width_of(chart.upper), canvas.width_of(chart.lower));
    const Box area{names_width + canvas.em(0.5F), canvas.em(0.4F), canvas.scene.width - canvas.em(0.4F),
                   canvas.scene.height - canvas.em(1.4F)};
    if (area.width() <= 0) return;
    const float step = area.width() / static_cast<float>(std::max<std::size_t>(chart.moves.size(), 1));
    const auto x_of = [&](std::size_t move) { return area.left + step * static_cast<float>(move); };
    const auto y_of = [&](double share) { return std::lerp(area.bottom, area.top, static_cast<float>(share)); };
    const float even = y_of(0.5);

    const auto tick = static_cast<std::size_t>(std::max(round_step(canvas.em(3) / step), 1.0));
    for (std::size_t move = tick; move <= chart.moves.size(); move += tick) {
        canvas.rule({x_of(move), area.top}, {x_of(move), area.bottom}, Colour::Grid);
        canvas.label(std::to_string(move), {x_of(move), area.bottom + canvas.em(0.85F)}, Align::Centre);
    }
    canvas.label(chart.upper, {0, area.top}, Align::Left);
    canvas.label(chart.lower, {0, area.bottom}, Align::Left);
    // Where moves are close together, their marks shrink, and the signs are left to the list of moves.
    const float mark_radius = std::clamp(step * 0.8F, canvas.em(0.19F), canvas.em(0.28F));
    const bool has_signs = step >= canvas.em(0.45F);
    for (const float y : {area.top, area.bottom}) canvas.rule({area.left, y}, {area.right, y}, Colour::Grid);
    canvas.rule({area.left, even}, {area.right, even}, Colour::Axis);

    std::vector<Point> curve;
    std::vector<Dot> marks;
    std::vector<Label> signs;
    for (std::size_t i = 0; i < chart.moves.size(); ++i) {
        const BalanceChart::Move& move = chart.moves[i];
        const float x = x_of(i + 1);
        Target target{{x - step / 2, 0, x + step / 2, canvas.scene.height}, move.hover, {}, static_cast<int>(i + 1)};
        if (!std::isnan(move.share)) {
            if (i == 0) curve.push_back({area.left, even});
            curve.push_back({x, y_of(move.share)});
            target.marks.push_back({curve.back(), canvas.em(0.3F), move.mark.value_or(Colour::Text), move.symbol});
            if (move.mark) {
                marks.push_back({curve.back(), mark_radius, *move.mark, move.symbol});
                // The sign goes on the unshaded side of the curve, unless that is outside the chart.
                const float side =
                    (curve.back().y < even) == (std::abs(curve.back().y - even) < area.height() / 2 - canvas.em()) ? -1
                                                                                                                   : 1;
                const Box box = canvas.box_of(move.sign, {x, curve.back().y + side * canvas.em()}, Align::Centre);
                const auto collides = [&](const Label& other) { return other.box.overlaps(box); };
                if (has_signs && !move.sign.empty() && box.left >= area.left && std::ranges::none_of(signs, collides)) {
                    signs.push_back({box, move.sign, Colour::Text, Align::Centre});
                }
            }
        }
        canvas.scene.targets.push_back(std::move(target));
    }

    // A band's steps must be convex, so each side of the middle line is a band of its own.
    Band above{.colour = Colour::Text};
    Band below{.colour = Colour::Text};
    const auto shade = [&](Point point) {
        above.upper.push_back({point.x, std::min(point.y, even)});
        above.lower.push_back({point.x, even});
        below.upper.push_back({point.x, even});
        below.lower.push_back({point.x, std::max(point.y, even)});
    };
    for (std::size_t i = 0; i < curve.size(); ++i) {
        if (i > 0 && (curve[i - 1].y - even) * (curve[i].y - even) < 0) {
            shade(
                {std::lerp(curve[i - 1].x, curve[i].x, (even - curve[i - 1].y) / (curve[i].y - curve[i - 1].y)), even});
        }
        shade(curve[i]);
    }
    auto& shapes = canvas.scene.shapes;
    if (curve.size() > 1)
        shapes.insert(shapes.end(),
                      {above, below, Polyline{curve, Colour::Text, canvas.em(has_signs ? 0.11F : 0.08F)}});
    const float shown = x_of(std::min(chart.shown, chart.moves.size()));
    shapes.emplace_back(Polyline{{{shown, 0}, {shown, area.bottom}}, Colour::Teal, canvas.em(0.14F)});
    shapes.insert(shapes.end(), marks.begin(), marks.end());
    shapes.insert(shapes.end(), signs.begin(), signs.end());
}

}  // namespace goldstone::chart
