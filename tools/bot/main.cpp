// goldstone-bot: computer players for testing a host or filling its tables.
#include <iostream>
#include <nlohmann/json.hpp>

#include "bots/golden_bot.h"
#include "bots/gomoku_bot.h"
#include "bots/troupe.h"
#include "command/command.h"
#include "gomoku/pattern_player.h"

namespace goldstone {
namespace {

struct Arguments {
    std::string address;
    int count = 1;
    std::uint64_t seed = 1;
    int think_ms = 0;
    std::string pin;
    int silence_ms = static_cast<int>(net::Patience{}.silence.count());
    int give_up_seconds = 120;
    bool trace = false;

    std::string strategy = "mixed";
    std::optional<int> room;

    int games = 1;
    int level = 4;
    std::optional<std::string> preset;
};

struct Recruit {
    std::string name;
    std::unique_ptr<bots::Bot> bot;
};

void report(const bots::Troupe::Member& member) {
    const client::State& state = member.client.state();
    nlohmann::ordered_json line{{"player", number_of(state.me.player)}, {"name", state.me.name}};
    if (state.room) {
        line.update({{"rounds", state.room->state.closed_rounds()},
                     {"total", state.room->seat.total},
                     {"rank", state.room->seat.rank}});
    } else {
        line.update({{"games", state.you.games}, {"rating", state.you.rating}});
    }
    std::cout << line.dump() << '\n';
}

void play(const Arguments& arguments, const std::function<Recruit(std::size_t, std::uint64_t)>& recruit) {
    const auto host = net::resolve(command::or_bad_input(net::parse_address(arguments.address)));
    if (!host) throw Failure{explain(Refusal::UnknownAddress)};
    command::catch_interrupts();

    bots::Troupe troupe{
        *host, {.silence = Millis{arguments.silence_ms}}, std::chrono::seconds{arguments.give_up_seconds}};
    Random seeds{arguments.seed};
    for (std::size_t nth = 0; std::cmp_less(nth, arguments.count); ++nth) {
        Recruit next = recruit(nth, seeds.next());
        troupe.add({.name = next.name, .pin = arguments.pin}, std::move(next.bot));
    }
    if (arguments.trace) {
        troupe.on_message([](std::size_t bot, std::string_view text) {
            std::cout << R"({"bot":)" << bot << R"(,"message":)" << text << "}" << std::endl;
        });
    }
    troupe.run(command::interrupted);

    std::optional<Refusal> failure;
    for (const auto& member : troupe.members()) {
        if (member.welcomed) report(member);
        if (member.failure) failure = member.failure;
    }
    if (failure) throw Failure{explain(*failure)};
}

Recruit golden_bot(const Arguments& arguments, std::size_t nth, std::uint64_t seed) {
    bots::GoldenBot::Plan plan{
        {arguments.strategy, nth}, seed, Millis{arguments.think_ms}, std::nullopt, arguments.pin};
    if (arguments.room) plan.room = GameId{static_cast<std::uint32_t>(*arguments.room)};
    return {plan.strategy.player_name(), std::make_unique<bots::GoldenBot>(plan)};
}

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    for (const gomoku::Preset& preset : gomoku::presets()) names.push_back(preset.name.english());
    return names;
}

Recruit gomoku_bot(const Arguments& arguments, std::uint64_t seed) {
    bots::GomokuBot::Plan plan{arguments.games, arguments.level, seed, Millis{arguments.think_ms}};
    for (const gomoku::Preset& preset : gomoku::presets()) {
        if (preset.name.english() == arguments.preset) plan.options = preset.options;
    }
    return {"Gomoku bot", std::make_unique<bots::GomokuBot>(plan)};
}

void add_common(command::Command& command, Arguments& arguments) {
    command.option("ADDR", arguments.address, "HOST or HOST:PORT").required();
    command.option("--count", arguments.count, "How many bots").between(1, golden::max_players);
    command.option("--seed", arguments.seed, "For the bots' random choices");
    command.option("--think-ms", arguments.think_ms, "How long each waits before it plays");
    command.option("--pin", arguments.pin, "The host's or the room's PIN");
    command.option("--silence-ms", arguments.silence_ms, "Connect again after the host has been silent this long")
        .between(700, 10'000);
    command.option("--give-up-seconds", arguments.give_up_seconds, "Exit with 1 when the host has been away this long")
        .between(5, 86'400);
    command.flag("--trace", arguments.trace, "Also print every message received, as a JSON line");
}

void declare(command::Command program) {
    auto& arguments = program.arguments<Arguments>();
    program.examples(
        {"goldstone-bot golden 127.0.0.1 --count 40", "goldstone-bot gomoku 127.0.0.1 --count 10 --games 5"});

    auto golden = program.subcommand("golden", "Join the first open Golden Point room and play until the game ends.");
    add_common(golden, arguments);
    golden.option("--strategy", arguments.strategy, "How they pick numbers").one_of(bots::strategy_names());
    golden.option("--room", arguments.room, "Join this room and no other").shown_as("ID");
    golden.examples({"goldstone-bot golden 192.168.1.20 --count 5 --strategy level-k --think-ms 2000"});
    golden.action([&] {
        play(arguments, [&](std::size_t nth, std::uint64_t seed) { return golden_bot(arguments, nth, seed); });
    });

    auto gomoku = program.subcommand("gomoku", "Play gomoku by quick match until each bot has played its games.");
    add_common(gomoku, arguments);
    gomoku.option("--games", arguments.games, "The least that each bot plays; 0 plays until stopped");
    gomoku.option("--level", arguments.level, "From 1, the weakest, to 8")
        .between(gomoku::min_level, gomoku::max_level);
    gomoku.option("--preset", arguments.preset, "Ask for this game and no other").one_of(preset_names());
    gomoku.examples({"goldstone-bot gomoku 192.168.1.20 --games 0 --level 8 --think-ms 500"});
    gomoku.action(
        [&] { play(arguments, [&](std::size_t, std::uint64_t seed) { return gomoku_bot(arguments, seed); }); });
}

}  // namespace
}  // namespace goldstone

int main(int argc, char** argv) {
    return goldstone::command::run("goldstone-bot",
                                   "Computer players. At the end, each prints a JSON line with its result.", argc, argv,
                                   goldstone::declare);
}
