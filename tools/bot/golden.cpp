// goldstone-bot golden
#include "bots/golden_bot.h"
#include "commands.h"
#include "visit.h"

namespace goldstone::bot_tool {
namespace {

struct GoldenArguments : Visit {
    std::string strategy = "mixed";
    std::optional<int> room;
};

Recruit golden_bot(const GoldenArguments& arguments, std::size_t nth, std::uint64_t seed) {
    bots::GoldenBot::Plan plan{
        {arguments.strategy, nth}, seed, Millis{arguments.think_ms}, std::nullopt, arguments.pin};
    if (arguments.room) plan.room = GameId{static_cast<std::uint32_t>(*arguments.room)};
    return {plan.strategy.player_name(), std::make_unique<bots::GoldenBot>(plan)};
}

}  // namespace

void add_golden(command::Command program) {
    auto& arguments = program.arguments<GoldenArguments>();
    auto golden = program.subcommand("golden", "Join the first open Golden Point room and play until the game ends.");
    add_visit_options(golden, arguments);
    golden.option("--strategy", arguments.strategy, "How they pick numbers").one_of(bots::strategy_names());
    golden.option("--room", arguments.room, "Join this room and no other").shown_as("ID");
    golden.examples({"goldstone-bot golden 192.168.1.20 --count 5 --strategy level-k --think-ms 2000"});
    golden.action([&] {
        play(arguments, [&](std::size_t nth, std::uint64_t seed) { return golden_bot(arguments, nth, seed); });
    });
}

}  // namespace goldstone::bot_tool
