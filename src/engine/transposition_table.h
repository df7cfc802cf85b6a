// The transposition table: search results by position key, shared by all threads without locks.
#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "engine/hash_slot.h"
#include "engine/position.h"

namespace goldstone::engine {

enum class Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

struct TableEntry {
    Cell move = no_cell;
    int value = 0;  // a win's plies count from this position, not from the root
    int depth = 0;  // from 0 to 255
    Bound bound = Bound::Exact;

    bool at_least() const { return bound != Bound::Upper; }
    bool at_most() const { return bound != Bound::Lower; }
};

// An entry is one atomic word, so it is never torn; but it holds only part of the key, so its move may be illegal.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t bytes);

    void clear();
    // Starts a new generation. Entries of older generations are replaced sooner.
    void new_search() { generation_ = (generation_ + 1) & 15; }

    std::optional<TableEntry> find(std::uint64_t key) const;
    void store(std::uint64_t key, TableEntry entry);
    void prefetch(std::uint64_t key) const { prefetch_slot(&buckets_[bucket_index(key)]); }

private:
    struct alignas(32) Bucket {
        std::array<std::atomic<std::uint64_t>, 4> entries{};
    };

    std::size_t bucket_index(std::uint64_t key) const { return slot_index(key, buckets_.size()); }

    std::vector<Bucket> buckets_;
    std::uint64_t generation_ = 0;
};

}  // namespace goldstone::engine
