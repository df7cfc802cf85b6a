#include "entrants.h"

#include <fmt/core.h>

#include "bots/strategy.h"

namespace goldstone::bot_tool {

std::vector<bots::Program> OwnBots::programs() const {
    std::vector<bots::Program> all;
    try {
        for (const std::string& command : commands) {
            for (bots::Program& program : bots::find_programs(command)) all.push_back(std::move(program));
        }
    } catch (const Failure& failure) {
        throw command::BadInput{failure.phrase()};
    }
    return all;
}

command::Option add_own_bot_options(command::Command& command, OwnBots& own) {
    const command::Option exec =
        command
            .option("--exec", own.commands,
                    "Your own bot: a command that speaks JSON lines, or an ai-edu bot's or tournament's folder")
            .shown_as("COMMAND");
    command.option("--timeout-ms", own.timeout_ms, "How long your own bot has for each answer").between(1, 3'600'000);
    return exec;
}

std::string with_strategies(std::string opening) {
    for (const bots::StrategyHelp& help : bots::strategy_help())
        opening += fmt::format("\n  {:<14} {}", help.name, help.line);
    return opening;
}

}  // namespace goldstone::bot_tool
