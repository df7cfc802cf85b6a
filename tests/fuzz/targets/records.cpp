// A gomoku record, after a byte that chooses --rule and --size. Each target keeps to the inputs of its own format.
#include <algorithm>

#include "core/text.h"
#include "fuzz/targets/targets.h"
#include "gomoku/record.h"
#include "gomoku/record_file.h"
#include "gomoku/study/tree.h"

namespace goldstone::fuzz {
namespace {

// The writer puts some of them, such as the rule and the result, in its own words.
gomoku::GameTree without_other_properties(gomoku::GameTree tree) {
    for (gomoku::NodeId id = 0; id < tree.node_count(); ++id) tree.at(id).others.clear();
    return tree;
}

void require_same_game(const gomoku::Record& record, gomoku::Format format) {
    const gomoku::Game& game = record.game;
    // Only SGF can say that white began, and in renju the colours decide which moves are legal.
    const bool says_all = format == gomoku::Format::Sgf;
    if (!says_all && game.options().first == gomoku::Stone::White) return;
    if (!can_hold(format, record) || (format == gomoku::Format::Pos && game.moves().empty())) return;
    if (format == gomoku::Format::Psq && std::ranges::count(game.moves(), gomoku::pass) > 0) return;
    if (format == gomoku::Format::Pos && game.outcome() && game.outcome()->ending == gomoku::Ending::Foul) return;

    const std::string written = gomoku::write_record(record, format);
    const gomoku::RecordHints told{game.options().rule, game.options().size};
    const auto again = gomoku::read_record(written, format == gomoku::Format::Pos ? told : gomoku::RecordHints{});
    require(static_cast<bool>(again), "a written record can be read", written);
    // Stones that were set up have no order in SGF, though they may be read as opening moves.
    const bool has_set_up =
        says_all && (written.find("AB[") != std::string::npos || written.find("AW[") != std::string::npos);
    require(has_set_up ? again->game.board() == game.board()
                       : again->game.moves() == game.moves() && again->game.options() == game.options(),
            "a game reads back", written);
    if (format == gomoku::Format::Pos) return;
    require(again->black == record.black && again->white == record.white, "the names read back", written);
    if (!says_all) return;
    const auto winner_of = [](const gomoku::Game& each) {
        return each.outcome() ? each.outcome()->winner : std::nullopt;
    };
    require(winner_of(again->game) == winner_of(game) && again->title == record.title, "the result reads back",
            written);
    if (!record.tree) return;
    require(without_other_properties(*again->tree) == without_other_properties(*record.tree), "the tree reads back",
            written);
}

bool try_record(std::string_view opening, std::string_view input) {
    const unsigned flags = take_settings(input);
    gomoku::RecordHints hints;
    if (flags % 4 != 0) hints.rule = gomoku::all_rules[flags % 4 - 1];
    if ((flags & 4) != 0) hints.size = (flags & 8) != 0 ? gomoku::max_size : gomoku::min_size;
    // An input that has lost its format's first bytes gets them back, except when it is in UTF-16.
    const bool whole = input.find(opening) != std::string_view::npos || input.find('\0') != std::string_view::npos;
    const auto record = gomoku::read_record(std::string{whole ? "" : opening}.append(input), hints);
    if (!record) {
        require(is_utf8(record.error().english()), "a refusal is text");
        return false;
    }
    const gomoku::Game& game = record->game;
    require(game.after_moves(game.moves().size()).board() == game.board(), "a game that was read can be replayed");
    // The study board shows every node.
    for (gomoku::NodeId id = 0; record->tree && id < std::min<std::size_t>(record->tree->node_count(), 50); ++id)
        position_at(*record->tree, id, game.options().rule);
    for (const auto format : {gomoku::Format::Sgf, gomoku::Format::Psq, gomoku::Format::Pos}) {
        require_same_game(*record, format);
    }
    return true;
}

}  // namespace

bool try_sgf(std::string_view input) { return try_record("(;", input); }
bool try_psq(std::string_view input) { return try_record("Piskvorky ", input); }
bool try_pos(std::string_view input) { return try_record("", input); }
bool try_playok(std::string_view input) { return try_record("[Event \"?\"]", input); }
bool try_c5(std::string_view input) { return try_record("{[C5]", input); }
bool try_sav(std::string_view input) { return try_record("15\n15\n", input); }
bool try_rif(std::string_view input) { return try_record("<database", input); }
bool try_renlib(std::string_view input) { return try_record("\xFFRenLib\xFF", input); }

}  // namespace goldstone::fuzz
