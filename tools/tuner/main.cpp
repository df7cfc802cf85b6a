// goldstone-tuner: trains the gomoku engine by self-play, and measures what a change is worth.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "command/command.h"
#include "core/encoding.h"
#include "core/file.h"
#include "core/lines.h"
#include "margins.h"
#include "puzzles.h"
#include "training.h"

namespace goldstone::tuner {
namespace {

using command::or_bad_input;
using engine::Techniques;

constexpr std::size_t max_file_mib = 256;

struct Arguments {
    std::string weights = "built-in";
    std::string against = "built-in";
    std::vector<std::string> files;
    std::vector<std::string> without;
    std::string output;
    std::uint64_t nodes = 5000;
    std::optional<std::uint64_t> against_nodes;
    std::uint64_t seed = 1;
    int games = 200;
    int epochs = 4;
    int solve_ms = 1000;
    std::optional<int> move_ms;
    std::optional<int> sprt_elo;
    int threads = 1;
    bool print_games = false;
    std::vector<std::string> settings;
};

// The engine lacks those that have no member, so --without changes nothing for them.
const std::map<std::string, bool Techniques::*>& techniques() {
    static const std::map<std::string, bool Techniques::*> all{{"table", &Techniques::table},
                                                               {"fours", &Techniques::fours},
                                                               {"reductions", &Techniques::reductions},
                                                               {"pruning", &Techniques::pruning},
                                                               {"history", &Techniques::history},
                                                               {"threats", nullptr},
                                                               {"null-move", nullptr}};
    return all;
}

engine::Weights weights_named(const std::string& name) {
    if (name == "built-in") return engine::Weights::tuned();
    Random random{1};
    if (name == "untrained") return untrained(random);
    return or_bad_input(engine::parse_weights(or_bad_input(read_file(name, max_file_mib))));
}

// Parses each line of the files that is not blank.
template <class Parse>
auto read_lines(const std::vector<std::string>& files, Parse parse, std::string_view expected) {
    std::vector<typename std::invoke_result_t<Parse, std::string>::value_type> all;
    for (const std::string& file : files) {
        const auto text = decode_text(or_bad_input(read_file(file, max_file_mib)));
        if (!text) throw command::BadInput{Phrase::verbatim(file + " is not a text file.")};
        std::string_view rest = *text;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string line{take_line(rest)};
            if (line.find_first_not_of(" \t") == std::string::npos) continue;
            auto parsed = parse(line);
            if (!parsed)
                throw command::BadInput{
                    Phrase::verbatim(fmt::format("{}: line {} is not {}.", file, number, expected))};
            all.push_back(*std::move(parsed));
        }
    }
    if (all.empty()) throw command::BadInput{Phrase::verbatim(fmt::format("No line is {}.", expected))};
    return all;
}

bool keep_going(int done, int total, std::string_view things) {
    if (done > 0 && done % 50 == 0) std::cerr << fmt::format("{} of {} {}\n", done, total, things);
    return done < total && !command::interrupted();
}

void play(const Arguments& arguments) {
    const engine::Evaluator evaluator{weights_named(arguments.weights)};
    engine::Engine engine{{.table_bytes = arguments.nodes * 128}, {.evaluator = &evaluator}};
    Random random{arguments.seed};
    command::catch_interrupts();
    for (int game = 0; keep_going(game, arguments.games, "games"); ++game) {
        std::cout << to_line(self_play(engine, evaluator, arguments.nodes, random)) << std::endl;
    }
}

void train_weights(const Arguments& arguments) {
    constexpr std::size_t validation_one_in = 30;
    engine::Weights weights = weights_named(arguments.weights);
    std::vector<Example> training;
    std::vector<SelfPlayGame> validation;
    std::size_t number = 0;
    for (SelfPlayGame& game : read_lines(arguments.files, parse_self_play, "a game from `play`")) {
        if (number++ % validation_one_in == 0)
            validation.push_back(std::move(game));
        else
            add_examples(game, training);
    }
    const Losses before = losses(engine::Evaluator{weights}, validation);
    Random random{arguments.seed};
    train(weights, training, arguments.epochs, random);
    const Losses after = losses(engine::Evaluator{weights}, validation);
    write_file(arguments.output, to_text(weights));
    std::cout << fmt::format("{} positions. On {} held back: value loss {:.4f} to {:.4f}, move loss {:.4f} to {:.4f}\n",
                             training.size(), after.positions, before.value, after.value, before.move, after.move);
}

// The engine that the options describe, before --set.
EngineSpec spec_of(const Arguments& arguments, const engine::Evaluator& evaluator) {
    return {{.evaluator = &evaluator},
            arguments.nodes,
            arguments.move_ms ? std::optional{Millis{*arguments.move_ms}} : std::nullopt};
}

EngineSpec with_settings(EngineSpec spec, const Arguments& arguments) {
    for (const std::string& setting : arguments.settings) {
        if (!set_margin(spec.config.margins, setting)) {
            throw command::BadInput{
                Phrase::verbatim(fmt::format("--set {} is not a margin and its value, such as lead=40.", setting))};
        }
    }
    spec.threads = arguments.threads;
    return spec;
}

GameSink sink_of(const Arguments& arguments) {
    return [prints = arguments.print_games](const SelfPlayGame& game) {
        if (prints) std::cout << to_line(game) << std::endl;
    };
}

// With --print-games, the games have the standard output to themselves.
std::ostream& report_stream(const Arguments& arguments) { return arguments.print_games ? std::cerr : std::cout; }

void duel(const Arguments& arguments) {
    const engine::Evaluator evaluator{weights_named(arguments.weights)};
    const engine::Evaluator other_evaluator{weights_named(arguments.against)};
    const EngineSpec first = with_settings(spec_of(arguments, evaluator), arguments);
    EngineSpec second = spec_of(arguments, other_evaluator);
    if (arguments.against_nodes) second = {second.config, *arguments.against_nodes};
    for (const std::string& name : arguments.without) {
        if (const auto technique = techniques().at(name))
            second.config.techniques.*technique = false;
        else
            std::cerr << fmt::format("The engine has no {} technique, so both sides play without it.\n", name);
    }
    Random random{arguments.seed};
    DuelScore score;
    std::optional<bool> gain;
    command::catch_interrupts();
    for (int game = 0; !gain && keep_going(game, arguments.games, "games"); game += 2) {
        score.add_pair(play_pair(first, second, random, sink_of(arguments)));
        if (arguments.sprt_elo) gain = score.shows_gain(*arguments.sprt_elo);
    }
    report_stream(arguments) << score.text() << '\n';
    if (arguments.sprt_elo)
        report_stream(arguments) << "SPRT: " << (!gain ? "undecided" : *gain ? "a gain" : "no gain") << ".\n";
}

void margins(const Arguments& arguments) {
    const engine::Evaluator evaluator{weights_named(arguments.weights)};
    Random random{arguments.seed};
    command::catch_interrupts();
    report_stream(arguments) << to_source(
        tune_margins(with_settings(spec_of(arguments, evaluator), arguments), arguments.games / 2, random,
                     sink_of(arguments), [&](int pairs) { return keep_going(2 * pairs, arguments.games, "games"); }));
}

void solve(const Arguments& arguments) {
    const auto puzzles =
        read_lines(arguments.files, parse_puzzle, R"(a running game as {"rule":"renju","moves":"h8i9"})");
    int tried = 0;
    int won = 0;
    int seen = 0;
    Millis slowest{};
    command::catch_interrupts();
    for (; keep_going(tried, static_cast<int>(puzzles.size()), "positions"); ++tried) {
        const Attempt result = attempt(puzzles[tried], Millis{arguments.solve_ms});
        won += result.won;
        seen += result.seen_at_once;
        slowest = std::max(slowest, result.first_search);
        if (!result.won) std::cout << "Not won: " << to_pos(puzzles[tried].moves()) << '\n';
    }
    std::cout << fmt::format("Won {} of {}. The first search saw {} of the wins, and took at most {} ms.\n", won, tried,
                             seen, slowest.count());
}

void declare(command::Command program) {
    auto& arguments = program.arguments<Arguments>();
    const auto add = [&](const std::string& name, const std::string& description, void (*run)(const Arguments&)) {
        command::Command command = program.subcommand(name, description);
        command.action([&arguments, run] { run(arguments); });
        return command;
    };
    const auto tuning = [&](command::Command command, bool plays) {
        command.option("--weights", arguments.weights, "A file from `train`, or untrained, or built-in")
            .shown_as("FILE");
        command.option("--seed", arguments.seed, "The same seed gives the same result");
        if (plays) {
            command.option("--nodes", arguments.nodes, "Nodes a move").between(10, 100'000'000);
            command.option("--games", arguments.games, "How many games to play").between(1, 100'000'000);
        }
        return command;
    };

    const auto duelling = [&](command::Command command) {
        command.option("--move-ms", arguments.move_ms, "Time a move, in place of nodes").between(1, 3'600'000);
        command.option("--set", arguments.settings, "A margin to change, such as lead=40").shown_as("NAME=VALUE");
        command.flag("--print-games", arguments.print_games,
                     "Write the games as `play` does, and the result to stderr");
        return tuning(command, true);
    };

    tuning(add("play", "Write games of self-play, one a line", play), true);

    auto train = tuning(add("train", "Fit the weights to games of self-play", train_weights), false);
    train.option("games", arguments.files, "Files from `play`").required();
    train.option("--epochs", arguments.epochs, "Passes over the positions").between(1, 1000);
    train.option("-o,--output", arguments.output, "Where the weights go").required().shown_as("FILE");

    duelling(add("margins", "Tune the search's margins, and print them as source", margins));

    auto match = duelling(add("duel", "Play against another version, and give the score with error bars", duel));
    std::vector<std::string> names;
    for (const auto& technique : techniques()) names.push_back(technique.first);
    match.option("--against", arguments.against, "The opponent's weights").shown_as("FILE");
    match.option("--against-nodes", arguments.against_nodes, "The opponent's nodes a move, also beside --move-ms")
        .between(10, 100'000'000);
    match.option("--without", arguments.without, "A technique that the opponent lacks").one_of(names);
    match.option("--threads", arguments.threads, "Threads, against the opponent's one").between(1, 64);
    match.option("--sprt", arguments.sprt_elo, "Stop once the games show a gain of this many Elo, or none")
        .between(1, 1000)
        .shown_as("ELO");

    auto wins = add("solve", "Play out forced wins against the engine's own defence", solve);
    wins.option("positions", arguments.files, R"(Files of lines like {"rule":"renju","moves":"h8i9"})").required();
    wins.option("--move-ms", arguments.solve_ms, "Time a move").between(1, 3'600'000);

    program.examples({"goldstone-tuner play --games 5000 > games.txt", "goldstone-tuner train games.txt -o weights.txt",
                      "goldstone-tuner duel --weights weights.txt --games 400",
                      "goldstone-tuner duel --set lead=40 --move-ms 10 --games 20000 --sprt 10"});
}

}  // namespace
}  // namespace goldstone::tuner

int main(int argc, char** argv) {
    return goldstone::command::run("goldstone-tuner", "Trains and measures the gomoku engine.", argc, argv,
                                   goldstone::tuner::declare);
}
