// Several tables in one file, each under a repeat of the header, and cells that are written only where they change.
#pragma once

#include <functional>
#include <optional>

#include "games/golden/sheet_plan.h"

namespace goldstone::golden {

// Takes all of a file's rows from the first of its data on, and passes on those that are not a header or its title.
class StackedTables {
public:
    struct Handlers {
        std::function<void(const SheetRow&)> row;
        std::function<void(int line, bool is_apart)> header;  // is_apart: after an empty line or a title
    };

    StackedTables(const SheetPlan& plan, Handlers handlers);

    void add(SheetRow& row);
    void finish();

private:
    void pass_on(SheetRow& row);

    const SheetPlan& plan_;
    Handlers handlers_;
    std::optional<SheetRow> title_;  // if a header follows it
    std::vector<std::string> last_filled_;
    int last_line_ = 0;
};

}  // namespace goldstone::golden
