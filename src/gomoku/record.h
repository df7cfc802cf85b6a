// A game record, and writing it as SGF, Piskvork's psq or a pos string. record_file.h reads records.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/time.h"
#include "gomoku/game.h"

namespace goldstone::gomoku {

class GameTree;

struct Record {
    Game game;
    std::string black{};
    std::string white{};
    std::string title{};
    std::optional<Timestamp> played_at{};
    std::string event{};  // a tournament's title
    int round = 0;
    std::size_t opening_stones = 0;  // how many an opening rule governed, if `game` does not know that rule
    // With the variations, comments and marks, if the record has been a tree. `game` is then its main line.
    std::shared_ptr<const GameTree> tree{};
};

std::size_t opening_stones_of(const Record& record);

enum class Format : std::uint8_t { Sgf, Psq, Pos };

// A format's name, which is also its file extension: "sgf", "psq" or "pos".
std::string_view name_of(Format format);
std::optional<Format> parse_format(std::string_view name);

// What the format would lose of the record.
std::vector<Phrase> losses_in(Format format, const Record& record);
// Only SGF can hold stones that were set up.
bool can_hold(Format format, const Record& record);

// Writes UTF-8 that ends in a newline. Only SGF can say that white began: in the others the first stone reads back as
// black. A psq file ends before the first pass.
std::string write_record(const Record& record, Format format);

}  // namespace goldstone::gomoku
