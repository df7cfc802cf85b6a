// A std::variant whose copying, moving and destruction are compiled once, in large_variant.cpp. With dozens of
// alternatives, they would otherwise take longer to compile than the rest of a file that uses one.
#pragma once

#include <variant>

namespace goldstone::protocol {

template <class StdVariant>
struct LargeVariant : StdVariant {
    using Variant = StdVariant;
    using StdVariant::StdVariant;

    LargeVariant();
    LargeVariant(const LargeVariant& other);
    LargeVariant(LargeVariant&& other) noexcept;
    LargeVariant& operator=(const LargeVariant& other);
    LargeVariant& operator=(LargeVariant&& other) noexcept;
    ~LargeVariant();
};

}  // namespace goldstone::protocol
