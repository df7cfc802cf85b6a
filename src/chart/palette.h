// Goldstone's colours, as 0xRRGGBB, for the window, the charts and the reports alike.
#pragma once

#include <cstdint>

namespace goldstone::palette {

inline constexpr std::uint32_t background = 0x14161B;
inline constexpr std::uint32_t card = 0x1D2027;
inline constexpr std::uint32_t raised = 0x282C36;
inline constexpr std::uint32_t line = 0x363B48;
inline constexpr std::uint32_t text = 0xECE9E1;
inline constexpr std::uint32_t muted = 0x9AA0AC;
inline constexpr std::uint32_t gold = 0xE3B341;  // the main action, the golden point, your turn
inline constexpr std::uint32_t teal = 0x4FC1B0;  // you
inline constexpr std::uint32_t red = 0xE5695F;   // a loss or an error
inline constexpr std::uint32_t board = 0xDDB671;
inline constexpr std::uint32_t bar = 0x4B5163;

// Without a meaning of their own: for telling players apart.
inline constexpr std::uint32_t blue = 0x6C9BF2;
inline constexpr std::uint32_t violet = 0xB684E0;
inline constexpr std::uint32_t orange = 0xE38D58;
inline constexpr std::uint32_t pink = 0xDB74A0;

}  // namespace goldstone::palette
