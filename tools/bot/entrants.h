// What `golden` and `arena` share: the options that say who plays.
#pragma once

#include "bots/golden/program.h"
#include "command/command.h"

namespace goldstone::bot_tool {

struct OwnBots {
    std::vector<std::string> commands;
    int timeout_ms = 5000;

    // Throws command::BadInput.
    std::vector<bots::Program> programs() const;
};

// Returns --exec.
command::Option add_own_bot_options(command::Command& command, OwnBots& own);
// The opening, and then a line for each strategy.
std::string with_strategies(std::string opening);

}  // namespace goldstone::bot_tool
