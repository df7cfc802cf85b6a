// Finding a position's slot in a table, for the transposition table and the node cache.
#pragma once

#include <cstddef>
#include <cstdint>

namespace goldstone::engine {

// Only the key's low 32 bits choose the slot, so its high bits can tell apart the positions that share one.
constexpr std::size_t slot_index(std::uint64_t key, std::size_t slots) { return (key & 0xFFFF'FFFF) * slots >> 32; }

inline void prefetch_slot([[maybe_unused]] const void* slot) {
#ifdef __GNUC__
    __builtin_prefetch(slot);
#endif
}

}  // namespace goldstone::engine
