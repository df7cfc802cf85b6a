#include "golden/archive.h"

#include <memory>

namespace goldstone::golden {

void Archive::hold(std::vector<Round> rounds) {
    round_count = static_cast<int>(rounds.size());
    const auto held = std::make_shared<const std::vector<Round>>(std::move(rounds));
    round_at = [held](std::size_t index) { return held->at(index); };
    each_round = [held](const RoundVisitor& visit) {
        for (const Round& round : *held) visit(round);
    };
}

}  // namespace goldstone::golden
