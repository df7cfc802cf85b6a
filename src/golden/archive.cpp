#include "golden/archive.h"

#include <memory>

namespace goldstone::golden {

void Archive::hold(std::vector<Round> rounds) {
    round_count = static_cast<int>(rounds.size());
    each_round = [held = std::make_shared<const std::vector<Round>>(std::move(rounds))](const RoundVisitor& visit) {
        for (const Round& round : *held) visit(round);
    };
}

}  // namespace goldstone::golden
