// goldstone-cli score: scores a file of numbers that were collected elsewhere.
#include <fmt/core.h>

#include <array>
#include <iostream>
#include <sstream>
#include <utility>

#include "command/progress_line.h"
#include "commands.h"
#include "core/encoding.h"
#include "core/language.h"
#include "games/golden/files/cells.h"
#include "games/golden/number_file.h"
#include "report/report.h"

namespace goldstone::cli {
namespace {

struct ScoreArguments {
    std::string file;
    std::string factor = golden::Options{}.factor.text();
    golden::FileSettings settings;
    std::vector<std::string> summary_lines;
    std::vector<std::string> player_lines;
    std::string tables;
    std::string format = "table";
    std::string language = "en";
    bool anonymise = false;
};

std::string flag_value(const golden::ColumnChoice& column) {
    return column.key.starts_with('#') ? "'" + column.key + "'" : column.key;
}

std::string listed(const std::vector<golden::ColumnChoice>& columns,
                   golden::ColumnUse use = golden::ColumnUse::Number) {
    constexpr std::array flags{"--ignore-columns", "--column", "--player-column", "--round-column", "--game-column"};
    std::string text;
    for (const golden::ColumnChoice& column : columns) {
        text += fmt::format("\n  {} {}", flags.at(static_cast<std::size_t>(use)), flag_value(column));
        if (!column.heading.empty()) text += "  " + column.heading;
        if (!column.example.empty()) text += fmt::format("  (starts with {})", column.example);
    }
    return text;
}

std::string advice_on_columns(const golden::FileProblem& problem) {
    const std::string advice = " Choose one by its name or position:" + listed(problem.columns, problem.asked);
    if (problem.asked != golden::ColumnUse::Number || problem.columns.size() < 2) return advice;
    return advice + "\nIf each of several columns is a round, name them in order with --round-columns C,C...";
}

std::string advice_on_roles(const std::vector<golden::ColumnChoice>& columns) {
    std::string all;
    for (const golden::ColumnChoice& column : columns) all += (all.empty() ? "" : ",") + flag_value(column);
    return " Say which:" + listed(columns, golden::ColumnUse::Round) + listed(columns, golden::ColumnUse::Game) +
           "\n  --ignore-columns " + all + "  if it is neither";
}

std::string advice_on_sheets(const std::vector<std::string>& sheets) {
    std::string advice = " Choose one by its name or position:";
    for (std::size_t i = 0; i < sheets.size(); ++i) advice += fmt::format("\n  --sheet '#{}'  {}", i + 1, sheets[i]);
    return advice;
}

std::string advice_on_summary(const std::vector<SheetRow>& rows) {
    std::string lines;
    for (const SheetRow& row : rows) lines += (lines.empty() ? "" : ",") + std::to_string(row.line);
    return fmt::format(" Say which, with --summary-lines {0} or --player-lines {0}.", lines);
}

void print_roles(const golden::FilePreview& preview) {
    if (preview.encoding_assumed)
        std::cerr << note_on_encoding(preview.encoding).english() << " --encoding NAME does so.\n";
    if (preview.sheet && preview.sheets.size() > 1) std::cerr << "Sheet: “" << preview.sheets[*preview.sheet] << "”.\n";
    for (const Phrase& role : preview.roles) std::cerr << role.english() << '\n';
}

std::string advice_on(const golden::FileProblem& problem) {
    using Kind = golden::FileProblem::Kind;
    switch (problem.kind) {
        case Kind::ChooseColumn: return advice_on_columns(problem);
        case Kind::ChooseRole: return advice_on_roles(problem.columns);
        case Kind::ChooseSheet: return advice_on_sheets(problem.preview->sheets);
        case Kind::ChooseSummary: return advice_on_summary(problem.rows);
        case Kind::ChooseTables: return " Say what the tables are: --tables games, --tables rounds or --tables one.";
        case Kind::ZeroOrHundred: return " Use --inclusive to allow 0 and 100, or --skip-invalid to score the rest.";
        case Kind::BadRow: return " Correct it, or use --skip-invalid to score the rest.";
        case Kind::Unusable: break;
    }
    return {};
}

void print_notes(const golden::NumberFile& file) {
    for (const golden::FileNote& note : file.notes) {
        std::cerr << note.message.english();
        if (note.factor) std::cerr << " To reproduce the file, use --factor " << note.factor->text();
        if (!note.columns.empty()) std::cerr << " To read it another way:" << listed(note.columns);
        std::cerr << '\n';
    }
    for (const golden::FileProblem& problem : file.skipped) {
        const bool allowable = problem.kind == golden::FileProblem::Kind::ZeroOrHundred;
        std::cerr << problem.message.english() << (allowable ? " --inclusive allows 0 and 100.\n" : "\n");
    }
    if (file.skipped_count == 0) return;
    std::cerr << fmt::format("Left out {} invalid {}.\n", file.skipped_count, file.skipped_count == 1 ? "row" : "rows");
}

std::vector<int> line_numbers(const std::vector<std::string>& lists) {
    std::vector<int> lines;
    for (const std::string& list : lists) {
        std::istringstream in{list};
        for (std::string item; std::getline(in, item, ',');) {
            const auto line = golden::read_whole(item).value_or(0);
            if (line < 1 || !std::in_range<int>(line))
                throw command::BadInput{Phrase::verbatim("“" + item + "” is not the number of a line.")};
            lines.push_back(static_cast<int>(line));
        }
    }
    return lines;
}

golden::NumberFile read(const ScoreArguments& arguments) {
    command::ProgressLine progress{"Scoring"};
    golden::FileSettings settings = arguments.settings;
    settings.factor = command::or_bad_input(golden::read_factor(arguments.factor));
    settings.summary_lines = line_numbers(arguments.summary_lines);
    settings.player_lines = line_numbers(arguments.player_lines);
    using golden::TablesAre;
    if (!arguments.tables.empty())
        settings.tables = arguments.tables == "games"    ? TablesAre::Games
                          : arguments.tables == "rounds" ? TablesAre::Rounds
                                                         : TablesAre::One;
    settings.progress = std::ref(progress);
    auto file = golden::read_number_file(
        command::or_bad_input(command::read_input(arguments.file, golden::max_number_file_mib)), settings);
    if (file) return *std::move(file);
    if (file.error().kind != golden::FileProblem::Kind::ChooseColumn && !file.error().preview->rows.empty())
        print_roles(*file.error().preview);
    throw command::BadInput{
        Phrase::verbatim(arguments.file + ": " + file.error().message.english() + advice_on(file.error()))};
}

void score(const ScoreArguments& arguments) {
    golden::NumberFile file = read(arguments);
    print_roles(*file.preview);
    print_notes(file);
    command::ProgressLine progress{"Writing"};
    report::Settings settings{.anonymise = arguments.anonymise,
                              .language = language_named(arguments.language).value_or(Language::English)};
    if (!command::is_terminal(command::Stream::Output)) settings.progress = std::ref(progress);
    const report::Format format = report::parse_format(arguments.format).value_or(report::Format::Table);
    report::write(std::cout, {.golden = std::move(file.games)}, format, settings);
}

}  // namespace

void add_score(command::Command program) {
    auto command = program.subcommand("score", "Score Golden Point numbers that were collected elsewhere.");
    auto& arguments = command.arguments<ScoreArguments>();
    golden::FileSettings& settings = arguments.settings;
    command
        .option(
            "FILE", arguments.file,
            "A CSV or Excel table, one number a line, or a file from oTree, z-Tree or ai-edu; - reads standard input")
        .required();
    command.option("--factor", arguments.factor, "G is the mean times this, such as 2/3").shown_as("F");
    command.flag("--inclusive", settings.inclusive, "Also allow 0 and 100");
    const auto column =
        command.option("--column", settings.column, "The column of numbers, by its heading or its position from 1")
            .shown_as("C");
    command.option("--player-column", settings.player_column, "The column that names the players").shown_as("C");
    const auto round =
        command.option("--round-column", settings.round_column, "The column that numbers the rounds").shown_as("C");
    command.option("--game-column", settings.game_columns, "The column, or the columns together, that tell games apart")
        .shown_as("C,C...");
    command.option("--round-columns", settings.round_columns, "The columns of numbers, if each is a round")
        .shown_as("C,C...")
        .excludes(column)
        .excludes(round);
    command.option("--ignore-columns", settings.ignored_columns, "Columns that have no role, whatever they look like")
        .shown_as("C,C...");
    command.option("--summary-lines", arguments.summary_lines, "Lines to leave out, such as that of the mean")
        .shown_as("N,N...");
    command.option("--player-lines", arguments.player_lines, "Lines that are players', whatever they look like")
        .shown_as("N,N...");
    command.option("--tables", arguments.tables, "What several tables in the file are")
        .one_of({"games", "rounds", "one"});
    command.option("--sheet", settings.sheet, "A workbook's sheet, by its name or its position from 1")
        .shown_as("NAME|N");
    command.option("--encoding", settings.encoding, "The encoding of a file that is not in Unicode, such as BIG5")
        .shown_as("NAME");
    command.flag("--skip-invalid", settings.skip_invalid, "Leave out bad rows and score the rest");
    command.option("--format", arguments.format, "What to write").one_of({"table", "csv", "json", "html"});
    command.flag("--anonymise,--anonymize", arguments.anonymise, "Replace names, and leave out times of day");
    command.option("--lang", arguments.language, "The language of the table or report").one_of({"en", "zh"});
    command.examples({"goldstone-cli score numbers.txt",
                      "goldstone-cli score survey.csv --column Guess --factor 2/3 --inclusive",
                      "goldstone-cli score class.xlsx --player-column Name --round-columns 2,3,4",
                      "goldstone-cli score class.csv --format html > report.html"});
    command.action([&arguments] { score(arguments); });
}

}  // namespace goldstone::cli
