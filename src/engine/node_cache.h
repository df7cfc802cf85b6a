// One thread's cache of what it has worked out about a position at any depth. Iterative deepening and re-searches come
// back to most positions, which then need neither the network nor another search for fours.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/hash_slot.h"
#include "engine/position.h"

namespace goldstone::engine {

// A position's likeliest moves by the policy, the likeliest first.
struct Shortlist {
    static constexpr std::size_t capacity = 13;
    struct Entry {
        std::int16_t cell;
        std::int16_t score;
    };
    std::array<Entry, capacity> entries;
    std::int16_t best_other;  // the highest score among the moves left out
    std::uint8_t size;
    bool has_others;

    std::span<const Entry> moves() const { return std::span{entries}.first(size); }
};

struct alignas(64) CachedNode {
    std::uint32_t key = 0;
    std::int16_t value = 0;
    bool has_no_vcf = false;
    Shortlist shortlist{};  // empty until the position's moves are searched
};
static_assert(sizeof(CachedNode) == 64);

// An entry holds only part of the key, so its moves may be illegal.
class NodeCache {
public:
    explicit NodeCache(std::size_t bytes) : nodes_(std::clamp<std::size_t>(bytes / sizeof(CachedNode), 1, 1 << 24)) {}

    void clear() { std::ranges::fill(nodes_, CachedNode{}); }
    // The position's entry. If it is new, it replaces another, and `evaluate` gives its value.
    template <class Evaluate>
    CachedNode& entry(std::uint64_t key, Evaluate evaluate) {
        CachedNode& node = nodes_[index_of(key)];
        const auto check = static_cast<std::uint32_t>(key >> 32) | 1;
        if (node.key != check) node = {check, static_cast<std::int16_t>(evaluate())};
        return node;
    }
    void prefetch(std::uint64_t key) const { prefetch_slot(&nodes_[index_of(key)]); }

private:
    std::size_t index_of(std::uint64_t key) const { return slot_index(key, nodes_.size()); }

    std::vector<CachedNode> nodes_;
};

}  // namespace goldstone::engine
