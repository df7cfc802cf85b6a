// The first rows of a table, and what they tell of each column.
#pragma once

#include <string>
#include <vector>

#include "games/golden/files/layout.h"

namespace goldstone::golden {

using Columns = std::vector<std::size_t>;

struct Sample {
    // `column` is a heading that the user has named, which helps to find the header.
    Sample(std::string_view text, std::string_view delimiter, const std::optional<std::string>& column);

    std::string_view heading(std::size_t column) const;
    // The heading, and the question that a survey has under it.
    std::string description(std::size_t column) const;

    template <class Test>
    Columns columns_where(const Test& test) const {
        Columns found;
        for (std::size_t i = 0; i < width; ++i) {
            if (test(i)) found.push_back(i);
        }
        return found;
    }
    Columns all_columns() const;
    Columns with_heading(std::string_view name) const;
    // By its heading, or else by its position from 1. #2 is always a position.
    Columns named(std::string_view name) const;
    std::vector<ColumnChoice> choices(const Columns& columns) const;

    bool is_filled(std::size_t column) const;
    // Whether at least half of what the column holds could have been played.
    bool holds_valid_numbers(std::size_t column) const;
    // Whether it holds every whole number from 0 or 1 up to some limit, and nothing else, as rounds, ids and flags do.
    bool holds_only_counts(std::size_t column) const;

    // The lengths of the runs of rows that each begin with a filled cell. None if the first row's is empty.
    std::vector<std::size_t> blocks_of(std::size_t column) const;

    std::vector<std::string> headings;  // empty without a header
    std::vector<std::string> questions;
    Rows rows;  // of data
    std::size_t width = 1;
};

}  // namespace goldstone::golden
