#include "chart/scene.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "chart/palette.h"

namespace goldstone::chart {

std::uint32_t rgb(Colour colour) {
    using namespace palette;
    constexpr std::array<std::uint32_t, colour_count> colours{raised, line, text, muted,  gold,   teal,
                                                              red,    bar,  blue, violet, orange, pink};
    return colours[static_cast<std::size_t>(colour)];
}

const Target* Scene::target_at(Point pointer) const {
    const auto found = std::ranges::find_if(targets, [&](const Target& t) { return t.area.contains(pointer); });
    return found == targets.end() ? nullptr : &*found;
}

std::vector<float> dash_pattern(const Polyline& line) {
    const float unit = std::max(line.thickness, 1.5F);
    switch (line.dash) {
        case Dash::Dashed: return {3 * unit, 2 * unit};
        case Dash::Dotted: return {unit, 1.5F * unit};
        case Dash::DashDot: return {4 * unit, 1.5F * unit, unit, 1.5F * unit};
        case Dash::Long: return {7 * unit, 2 * unit};
        case Dash::Solid: break;
    }
    return {};
}

std::vector<std::vector<Point>> strokes_of(const Polyline& line) {
    const std::vector<float> pattern = dash_pattern(line);
    if (pattern.empty() || line.points.empty()) return {line.points};

    std::vector<std::vector<Point>> strokes{{line.points.front()}};
    std::size_t step = 0;
    float next = pattern.front();  // how far along the segment the pen next goes up or down
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const Point from = line.points[i - 1];
        const Point to = line.points[i];
        const float length = std::hypot(to.x - from.x, to.y - from.y);
        while (next < length) {
            if (step % 2 == 1) strokes.emplace_back();
            strokes.back().push_back({std::lerp(from.x, to.x, next / length), std::lerp(from.y, to.y, next / length)});
            next += pattern[++step % pattern.size()];
        }
        next -= length;
        if (step % 2 == 0) strokes.back().push_back(to);
    }
    return strokes;
}

}  // namespace goldstone::chart
