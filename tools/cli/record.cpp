// goldstone-cli record: checks a gomoku record, and converts it.

#include <fmt/format.h>
#include <iostream>

#include "command/terminal.h"
#include "commands.h"
#include "core/encoding.h"
#include "core/json_writer.h"
#include "gomoku/record_file.h"
#include "gomoku/result.h"
#include "gomoku/study/tree.h"
#include "report/board.h"

namespace goldstone::cli {
namespace {

struct RecordArguments {
    std::string file;
    std::string rule;
    std::optional<int> size;
    std::string format = "json";
    std::optional<int> game;
    bool list = false;
    std::string encoding;
};

std::string to_json(const gomoku::Record& record) {
    const gomoku::Game& game = record.game;
    const auto& outcome = game.outcome();
    JsonWriter json;
    json.begin_object()
        .member("size", game.options().size)
        .member("rule", name_of(game.options().rule))
        .member("first", name_of(game.options().first));
    json.key("moves").begin_array();
    for (const gomoku::Point move : game.moves()) json.value(to_text(move));
    json.end_array()
        .member("result", result_name(game))
        .member("ending", outcome ? std::optional{name_of(outcome->ending)} : std::nullopt)
        .member("black", record.black)
        .member("white", record.white)
        .member("title", record.title);
    if (!game.set_up_stones().empty()) {
        json.key("setup").begin_object();
        for (const gomoku::Stone stone : {gomoku::Stone::Black, gomoku::Stone::White}) {
            json.key(name_of(stone)).begin_array();
            for (const gomoku::Point point : game.set_up_stones()) {
                if (game.board().has(point, stone)) json.value(to_text(point));
            }
            json.end_array();
        }
        json.end_object();
    }
    return json.end_object().take() + '\n';
}

// One line a game, with tabs between its number, black, white, result, date and title.
void list_games(std::ostream& out, std::span<const gomoku::ListedGame> games) {
    for (std::size_t number = 0; const gomoku::ListedGame& game : games) {
        const auto& outcome = game.stated_outcome;
        const std::string_view result = !outcome ? "" : outcome->winner ? name_of(*outcome->winner) : "draw";
        out << fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", ++number, game.black, game.white, result,
                           game.played_at ? iso8601(*game.played_at).substr(0, 10) : "", game.title);
    }
}

void tell_of_other_games(std::span<const gomoku::ListedGame> games) {
    constexpr std::size_t most_listed = 100;
    std::cerr << "The file has " << games.size() << " games, and this is the first. Choose one with --game N:\n";
    list_games(std::cerr, games.first(std::min(games.size(), most_listed)));
    if (games.size() > most_listed) std::cerr << "--list shows them all.\n";
}

std::string written_as(const std::string& name, const gomoku::Record& record) {
    if (name == "svg") {
        const gomoku::GameTree* tree = record.tree.get();
        const auto marks = tree != nullptr ? tree->at(tree->line_through(gomoku::root_node).back()).marks
                                           : std::vector<gomoku::Mark>{};
        return report::diagram_svg(record.game, marks, true, record.title);
    }
    const auto format = gomoku::parse_format(name);
    if (!format) return to_json(record);
    if (!can_hold(*format, record))
        throw command::BadInput{Phrase("This game starts from stones that were set up, which only SGF can hold.")};
    for (const Phrase& loss : losses_in(*format, record)) std::cerr << loss.english() << '\n';
    return write_record(record, *format);
}

void convert(const RecordArguments& arguments) {
    auto file = command::or_bad_input(gomoku::read_record_file(
        command::or_bad_input(command::read_input(arguments.file, gomoku::max_collection_mib)), arguments.encoding));
    if (file.encoding_assumed) std::cerr << note_on_encoding(file.encoding).english() << " --encoding NAME does so.\n";
    const gomoku::RecordHints hints{gomoku::parse_rule(arguments.rule), arguments.size};
    if (arguments.list) {
        // A file's only game is not looked at until it is read.
        if (file.games.size() == 1) {
            const gomoku::Record only = command::or_bad_input(file.games.front().read(hints));
            file.games.front() = {only.black, only.white, only.title, only.played_at, only.game.outcome()};
        }
        return list_games(std::cout, file.games);
    }
    const auto number = static_cast<std::size_t>(arguments.game.value_or(1));
    if (number > file.games.size())
        throw command::BadInput{Phrase("There is no game {0}: the file has {1}.", number, file.games.size())};
    if (!arguments.game && file.games.size() > 1) tell_of_other_games(file.games);
    std::cout << written_as(arguments.format, command::or_bad_input(file.games[number - 1].read(hints)));
}

}  // namespace

void add_record(command::Command program) {
    auto record = program.subcommand("record", "Check a gomoku record against the rules, and convert it.");
    auto& arguments = record.arguments<RecordArguments>();
    record
        .option("FILE", arguments.file,
                "An SGF, psq, pos, PlayOK, C5, .sav, .rif or .lib record; - reads standard input")
        .required();
    record.option("--rule", arguments.rule, "The rule to judge by (default: the record's, or else freestyle)")
        .one_of({"freestyle", "standard", "renju"});
    record.option("--size", arguments.size, "Lines on the board (default: the record's, or else 15)")
        .between(gomoku::min_size, gomoku::max_size);
    record.option("--format", arguments.format, "What to write (default: json)")
        .one_of({"json", "sgf", "psq", "pos", "svg"});
    const auto game = record.option("--game", arguments.game, "Which of a file's games to read (default: the first)")
                          .between(1, gomoku::max_listed_games)
                          .shown_as("N");
    record.flag("--list", arguments.list, "List the file's games, and read none").excludes(game);
    record.option("--encoding", arguments.encoding, "The encoding of a file that is not in Unicode, such as BIG5")
        .shown_as("NAME");
    record.examples({"goldstone-cli record game.sgf",
                     "goldstone-cli record game.psq --rule renju --format sgf > game.sgf",
                     "goldstone-cli record season.sgf --game 12 --format svg > diagram.svg",
                     "echo h8i9h9 | goldstone-cli record - --size 19 --format psq"});
    record.action([&arguments] { convert(arguments); });
}

}  // namespace goldstone::cli
