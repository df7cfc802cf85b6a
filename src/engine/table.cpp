#include "engine/table.h"

#include <algorithm>

namespace goldstone::engine {
namespace {

// From the lowest bit: value 16, depth 8, move 10, bound 2, age 4, and the key's highest 24.
constexpr int depth_at = 16;
constexpr int move_at = 24;
constexpr int bound_at = 34;
constexpr int age_at = 36;
constexpr int check_at = 40;
constexpr std::uint64_t no_move = 1023;

bool holds(std::uint64_t entry, std::uint64_t key) { return entry != 0 && (entry ^ key) >> check_at == 0; }

Finding unpacked(std::uint64_t entry) {
    const std::uint64_t move = entry >> move_at & 1023;
    return {move == no_move ? no_cell : static_cast<Cell>(move), static_cast<std::int16_t>(entry),
            static_cast<int>(entry >> depth_at & 255), static_cast<Bound>(entry >> bound_at & 3)};
}

}  // namespace

Table::Table(std::size_t bytes) : buckets_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, std::size_t{1} << 30)) {}

void Table::clear() {
    for (Bucket& bucket : buckets_) {
        for (auto& entry : bucket.entries) entry.store(0, std::memory_order_relaxed);
    }
    age_ = 0;
}

std::optional<Finding> Table::find(std::uint64_t key) const {
    for (const auto& slot : buckets_[place(key)].entries) {
        if (const std::uint64_t entry = slot.load(std::memory_order_relaxed); holds(entry, key)) return unpacked(entry);
    }
    return std::nullopt;
}

void Table::store(std::uint64_t key, Finding finding) {
    auto& entries = buckets_[place(key)].entries;
    auto* victim = entries.data();
    int least_worth = 1 << 16;
    for (auto& slot : entries) {
        const std::uint64_t entry = slot.load(std::memory_order_relaxed);
        const Finding old = unpacked(entry);
        const int searches_ago = static_cast<int>((age_ - (entry >> age_at)) & 15);
        if (holds(entry, key)) {
            if (finding.bound != Bound::Exact && searches_ago == 0 && old.depth > finding.depth + 12) return;
            if (finding.move == no_cell) finding.move = old.move;
            victim = &slot;
            break;
        }
        const int worth = entry == 0 ? -(1 << 16) : old.depth - 16 * searches_ago;
        if (worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }
    const std::uint64_t move = finding.move == no_cell ? no_move : static_cast<std::uint64_t>(finding.move);
    victim->store(static_cast<std::uint16_t>(finding.value) | static_cast<std::uint64_t>(finding.depth) << depth_at |
                      move << move_at | static_cast<std::uint64_t>(finding.bound) << bound_at | age_ << age_at |
                      key >> check_at << check_at,
                  std::memory_order_relaxed);
}

}  // namespace goldstone::engine
