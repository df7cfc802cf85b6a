// goldstone-bench match: games of gomoku between any two players.
#pragma once

namespace goldstone::bench {

// The arguments begin with "match". Returns the exit code.
int run_match(int argc, char** argv);

}  // namespace goldstone::bench
