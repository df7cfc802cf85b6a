// What a record says, before it is checked against the rules. Each format's reader makes one.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/record_file.h"
#include "gomoku/study/tree.h"

namespace goldstone::gomoku {

inline constexpr int default_record_size = 15;

struct Transcript {
    struct Move {
        Point point;
        std::size_t line = 0;  // 0 if the format has no line for each move
    };

    int size = default_record_size;
    bool size_assumed = false;
    std::string rule{};  // in the record's own words
    Stone first = Stone::Black;
    std::vector<Move> moves{};
    std::optional<Outcome> outcome{};
    std::string black{};
    std::string white{};
    std::string title{};
    std::optional<Timestamp> played_at{};

    std::optional<Rule> usual_rule{};  // of the format: it is taken if the record names none, and the moves allow it
    bool may_end_on_foul = true;
    std::size_t opening_stones = 0;
    std::optional<Board> set_up{};  // the stones before the moves
    std::shared_ptr<const GameTree> tree{};
    std::optional<Phrase> fault{};  // of a tree's main line, which is refused for it
};

// One game's share of a file's text.
struct TextPart {
    std::string_view text;
    std::size_t line = 1;  // where it starts
};

// The parts that begin at these offsets, each running to the next.
std::vector<TextPart> parts_from(std::string_view text, std::span<const std::size_t> starts);

ListedGame listed(const Transcript& transcript);
Phrase too_many_games();
Phrase too_many_nodes();

// The rule that a record names, or none.
Parsed<std::optional<Rule>> stated_rule(std::string_view words);

// Replays the moves under `chosen_rule`, or else the record's own.
Parsed<Record> replay_transcript(const Transcript& transcript, std::optional<Rule> chosen_rule);

// The record of a transcript that has a tree, whatever its main line holds.
std::optional<Record> unchecked_record(const Transcript& transcript, std::optional<Rule> chosen_rule);

// The size to read points with, from a record's width and height.
Parsed<int> board_size(int width, int height);

// Parses a decimal integer, which may have spaces around it.
std::optional<int> parse_integer(std::string_view text);
std::string ascii_lower(std::string_view text);
// A record's text made fit for a label or a message: one trimmed line without control characters, cut short if long.
std::string one_line(std::string_view text, std::size_t max_length = 200);

}  // namespace goldstone::gomoku
