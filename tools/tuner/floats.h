// Rows of floats, and loops over them that the compiler turns into vector instructions.
#pragma once

#include <array>
#include <cstddef>

namespace goldstone::tuner {

template <std::size_t count>
struct alignas(32) Floats : std::array<float, count> {};

// Calls `visit` for each index below `count`. No call may depend on another.
template <std::size_t count, class Visitor>
[[gnu::always_inline]] inline void each(Visitor visit) {
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) visit(i);
}

template <std::size_t count>
[[gnu::always_inline]] inline float dot(const float* a, const float* b) {
    static_assert(count % 8 == 0);
    Floats<8> sums{};
    for (std::size_t at = 0; at < count; at += 8) each<8>([&](std::size_t i) { sums[i] += a[at + i] * b[at + i]; });
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

inline float if_positive(float condition, float value) { return condition > 0 ? value : 0; }
inline float relu(float value) { return if_positive(value, value); }

}  // namespace goldstone::tuner
