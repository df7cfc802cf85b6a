#include "protocol/describe_board.h"

#include <algorithm>

#include "core/lines.h"
#include "core/text.h"

namespace goldstone::protocol {
namespace {

std::string fit_to_show(std::string_view text, std::size_t max_length, bool many_lines = false) {
    std::u32string shown = decode_utf8(text.substr(0, 4 * (max_length + 1)));
    std::ranges::replace_if(
        shown, [&](char32_t c) { return is_control_or_bidi(c) && !(many_lines && c == U'\n'); }, U' ');
    if (shown.size() > max_length) shown = shown.substr(0, max_length - 1) + U'…';
    return encode_utf8(shown);
}

}  // namespace

ShownBoard describe_board(const gomoku::Game& position, std::span<const gomoku::Mark> marks, std::string_view title,
                          std::string_view comment) {
    const gomoku::Options& options = position.options();
    ShownBoard board{.options = {.size = options.size,
                                 .rule = options.rule,
                                 .first = options.first,
                                 .foul_loses = options.foul_loses,
                                 .passes = options.passes},
                     .moves = to_pos(position.moves()),
                     .title = fit_to_show(title, max_title_length),
                     .comment = fit_to_show(comment, max_shown_comment, true)};
    for (const gomoku::Point point : position.set_up_stones())
        (position.board().has(point, gomoku::Stone::Black) ? board.black : board.white) += to_text(point);
    for (const gomoku::Mark& mark : marks.first(std::min(marks.size(), max_shown_marks)))
        board.marks.push_back({mark.kind, to_text(mark.point), fit_to_show(mark.label, max_shown_label)});
    return board;
}

std::optional<MarkedPosition> position_of(const ShownBoard& board) {
    if (check(gomoku::Options{.size = board.options.size})) return std::nullopt;
    gomoku::Board stones{board.options.size};
    for (const gomoku::Stone stone : {gomoku::Stone::Black, gomoku::Stone::White}) {
        const auto points = gomoku::parse_pos(stone == gomoku::Stone::Black ? board.black : board.white);
        if (!points) return std::nullopt;
        for (const gomoku::Point point : *points) {
            if (!stones.is_free(point)) return std::nullopt;
            stones.place(point, stone);
        }
    }
    MarkedPosition shown{gomoku::Game::set_up(board.options, stones)};
    const auto moves = gomoku::parse_pos(board.moves);
    if (!moves) return std::nullopt;
    for (const gomoku::Point move : *moves) {
        auto next = shown.position.play(move);
        if (!next) return std::nullopt;
        shown.position = *std::move(next);
    }
    for (const ShownMark& mark : board.marks) {
        const auto point = gomoku::parse_point(mark.point);
        if (!point || !stones.contains(*point)) return std::nullopt;
        shown.marks.push_back({mark.kind, *point, mark.label});
    }
    return shown;
}

}  // namespace goldstone::protocol
