#include "engine/network/features.h"

#include <algorithm>
#include <cstdlib>

namespace goldstone::engine {

std::vector<std::size_t> pattern_rows(Role role, std::size_t pattern) {
    const PatternTable& patterns = PatternTable::for_role(role);
    const LineShapes line_shapes = patterns.example(pattern);
    std::vector<std::size_t> rows;
    const auto add = [&](std::size_t feature) {
        rows.push_back(feature);
        if (role != Role::Plain) rows.push_back(static_cast<std::size_t>(role) * feature_count + feature);
    };
    for (int i = 0; i < 4; ++i) {
        const auto higher = static_cast<std::size_t>(line_shapes.along(i));
        add(higher);
        for (int j = i + 1; j < 4; ++j)
            add(shape_count + higher * (higher + 1) / 2 + static_cast<std::size_t>(line_shapes.along(j)));
    }
    add(feature_count - threat_count + static_cast<std::size_t>(patterns.of(line_shapes).threat()));
    return rows;
}

bool has_embedding(Role role, std::size_t pattern) {
    return PatternTable::for_role(role).example(pattern).along(0) > Shape::One;
}

std::size_t offset_class_of(int dx, int dy) {
    const int longer = std::max(std::abs(dx), std::abs(dy));
    const int shorter = std::min(std::abs(dx), std::abs(dy));
    return longer < reach ? static_cast<std::size_t>(longer * (longer + 1) / 2 + shorter) : 0;
}

}  // namespace goldstone::engine
