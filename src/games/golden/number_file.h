// Scoring numbers that were collected elsewhere: a spreadsheet, one number a line, or what another program exported.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/sheet.h"
#include "games/golden/analysis.h"
#include "games/golden/archive.h"

namespace goldstone::golden {

inline constexpr std::size_t max_number_file_mib = 256;
inline constexpr std::size_t max_file_players = 1'000'000;
// In one round. Each adds up to 20 bits to the exact mean, and the work grows with the square of their number.
inline constexpr std::size_t max_unlike_fractions = 20'000;

// What several tables in one file are, each under its own header.
enum class TablesAre : std::uint8_t { Games, Rounds, One };

struct FileSettings {
    Rational factor = Options{}.factor;
    bool inclusive = false;
    std::optional<std::string> column;  // a heading, or a position from 1
    bool skip_invalid = false;
    Progress progress;

    // Whatever is empty is worked out. A column is given as `column` is, and several have commas between them.
    std::string player_column{};
    std::string round_column{};
    std::string game_columns{};
    std::string round_columns{};  // the numbers, with one column for each round
    std::string ignored_columns{};
    // Rows that the user has said are a summary, and are not.
    std::vector<int> summary_lines{};
    std::vector<int> player_lines{};
    std::optional<TablesAre> tables{};
    std::string encoding{};
    std::string sheet{};  // of a workbook: its name, or its position from 1
};

struct ColumnChoice {
    int position = 0;     // from 1
    std::string heading;  // may be empty
    std::string example;  // its first value
    std::string key;      // what to put into FileSettings::column to choose it
};

// Detail is what an export has beside these, such as is_bot.
enum class ColumnUse : std::uint8_t { Unused, Number, Player, Round, Game, Slot, Detail };

// How a file was read, or how far, for the user to check.
struct FilePreview {
    struct Column {
        ColumnChoice choice;
        ColumnUse use = ColumnUse::Unused;
    };

    std::vector<Column> columns;
    std::vector<SheetRow> rows;  // the first few
    std::vector<Phrase> roles;   // a sentence on each
    bool is_fixed = false;       // the format leaves no choice of roles
    bool is_guessed = false;     // more was worked out than the headings say

    std::string encoding;  // empty for a workbook
    bool encoding_assumed = false;
    std::vector<std::string> sheets;
    std::optional<std::size_t> sheet;
};

// Why a file or a row cannot be scored. The message names no flag or button: `kind` says which remedy to offer.
struct FileProblem {
    enum class Kind : std::uint8_t {
        Unusable,       // no setting helps
        ChooseColumn,   // offer `columns`
        ZeroOrHundred,  // offer `inclusive`, or `skip_invalid`
        BadRow,         // offer `skip_invalid`
        ChooseRole,     // each of `columns` could be the round or the game, or be ignored
        ChooseSheet,
        ChooseSummary,  // `rows` could be a summary
        ChooseTables,
    };

    Kind kind = Kind::Unusable;
    Phrase message;  // names the line, if there is one
    int line = 0;
    std::vector<ColumnChoice> columns;
    ColumnUse asked = ColumnUse::Number;  // what ChooseColumn is for
    std::vector<SheetRow> rows{};
    std::shared_ptr<const FilePreview> preview{};  // of the problem that ends the reading
};

// Something that the reader decided or noticed, which the user should be told.
struct FileNote {
    Phrase message;
    std::vector<ColumnChoice> columns;  // other ways to read the file, to offer
    std::optional<Rational> factor;     // the factor that the file was made with, to offer
};

struct NumberFile {
    std::vector<Archive> games;  // at least one; a name has the same PlayerId in all of them
    std::vector<FileNote> notes;
    int skipped_count = 0;
    std::vector<FileProblem> skipped;  // the first few
    std::shared_ptr<const FilePreview> preview;
};

// Takes the bytes of a workbook, or of text. The games score each round when it is asked for, from numbers that are
// held packed, so memory stays near the file's size.
Result<NumberFile, FileProblem> read_number_file(std::string bytes, const FileSettings& settings);

}  // namespace goldstone::golden
