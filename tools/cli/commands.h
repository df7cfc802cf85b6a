// The subcommands of goldstone-cli, one file each.
#pragma once

#include "command/command.h"

namespace goldstone::cli {}  // namespace goldstone::cli
