// A position that the host shows to everyone, with its marks and its comment.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/mark.h"
#include "gomoku/options.h"
#include "protocol/fields.h"

namespace goldstone::protocol {

// With these, a board fits one request.
inline constexpr std::size_t max_shown_marks = 100;
inline constexpr std::size_t max_shown_label = 3;
inline constexpr std::size_t max_shown_comment = 1000;

struct ShownMark {
    gomoku::MarkKind kind = gomoku::MarkKind::Circle;
    std::string point;
    std::string label;

    GOLDSTONE_FIELDS(kind, point, label)
    bool operator==(const ShownMark&) const = default;
};

struct ShownBoard {
    gomoku::Options options;  // `first` has the first of the moves
    std::string black;        // these two are the stones that were set up, as pos strings
    std::string white;
    std::string moves;
    std::vector<ShownMark> marks;
    std::string title;
    std::string comment;

    GOLDSTONE_FIELDS(options, black, white, moves, marks, title, comment)
    bool operator==(const ShownBoard&) const = default;
};

// Without a board, the host has stopped showing one.
struct StudyBoard {
    std::optional<ShownBoard> board;

    GOLDSTONE_TYPE("study_board", board)
};

}  // namespace goldstone::protocol
