// Reading the games in a file, whichever program wrote it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/record.h"

namespace goldstone::gomoku {

// For a format that holds one line of one game, and for one that holds a tree or many games.
inline constexpr std::size_t max_record_mib = 4;
inline constexpr std::size_t max_collection_mib = 128;
inline constexpr std::size_t max_listed_games = 1'000'000;

// What the user says about a record. It overrides what the file says.
struct RecordHints {
    std::optional<Rule> rule{};
    std::optional<int> size{};
    std::string encoding{};
};

struct Transcript;

// A game of a file, which is read in full only when it is asked for.
struct ListedGame {
    std::string black{};
    std::string white{};
    std::string title{};
    std::optional<Timestamp> played_at{};
    std::optional<Outcome> stated_outcome{};
    std::function<Parsed<Transcript>(std::optional<int> size)> transcribe{};

    // Checks every move of the main line against the rules.
    Parsed<Record> read(const RecordHints& hints) const;
    // The record of a tree, even if its main line breaks the rules. Nothing for another format, or a damaged file.
    std::optional<Record> read_unchecked(const RecordHints& hints) const;
};

struct RecordFile {
    std::vector<ListedGame> games;  // at least one
    std::string encoding;
    bool encoding_assumed = false;
};

// Detects the format from the content.
Parsed<RecordFile> read_record_file(std::string bytes, const std::string& encoding = {});

// The first game of a file.
Parsed<Record> read_record(std::string bytes, const RecordHints& hints = {});

}  // namespace goldstone::gomoku
