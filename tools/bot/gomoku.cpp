// goldstone-bot gomoku
#include "bots/gomoku_bot.h"
#include "commands.h"
#include "gomoku/pattern_player.h"
#include "visit.h"

namespace goldstone::bot_tool {
namespace {

struct GomokuArguments : Visit {
    int games = 1;
    int level = 4;
    std::optional<std::string> preset;
};

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    for (const gomoku::Preset& preset : gomoku::presets()) names.push_back(preset.name.english());
    return names;
}

Recruit gomoku_bot(const GomokuArguments& arguments, std::uint64_t seed) {
    bots::GomokuBot::Plan plan{arguments.games, arguments.level, seed, Millis{arguments.think_ms}};
    for (const gomoku::Preset& preset : gomoku::presets()) {
        if (preset.name.english() == arguments.preset) plan.options = preset.options;
    }
    return {"Gomoku bot", std::make_unique<bots::GomokuBot>(plan)};
}

}  // namespace

void add_gomoku(command::Command program) {
    auto& arguments = program.arguments<GomokuArguments>();
    auto gomoku = program.subcommand("gomoku", "Play gomoku by quick match until each bot has played its games.");
    add_visit_options(gomoku, arguments);
    gomoku.option("--games", arguments.games, "The least that each bot plays; 0 plays until stopped");
    gomoku.option("--level", arguments.level, "From 1, the weakest, to 8")
        .between(gomoku::min_level, gomoku::max_level);
    gomoku.option("--preset", arguments.preset, "Ask for this game and no other").one_of(preset_names());
    gomoku.examples({"goldstone-bot gomoku 192.168.1.20 --games 0 --level 8 --think-ms 500"});
    gomoku.action(
        [&] { play(arguments, [&](std::size_t, std::uint64_t seed) { return gomoku_bot(arguments, seed); }); });
}

}  // namespace goldstone::bot_tool
