// The first rows of a file of numbers, with each column's role over it, to be corrected by a click.
#pragma once

#include <optional>
#include <vector>

#include "games/golden/number_file.h"
#include "ui/kit/geometry.h"

namespace goldstone::ui {

// Its controls are file.role.N and file.heading.N, by the column's position from 1, and file.page, .sheet and
// .encoding.
class ColumnPreview {
public:
    // Returns the settings that a change calls for.
    std::optional<golden::FileSettings> draw(Rect area, const golden::FilePreview& preview,
                                             const golden::FileSettings& settings, const golden::FileProblem* problem);

private:
    void order_columns(const golden::FilePreview& preview, const golden::FileProblem* problem, std::size_t fitting);

    std::vector<std::size_t> order_;  // kept while roles change, so that no column moves under the pointer
    std::size_t page_ = 0;
};

}  // namespace goldstone::ui
