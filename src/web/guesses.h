// How many wrong PINs an address may still try: 30, and then one every 2 s. That leaves room for the slips of a class
// behind one address.
#pragma once

#include <cstdint>
#include <map>

#include "core/time.h"

namespace goldstone::web {

class Guesses {
public:
    bool allowed(std::uint32_t address, Time now) const;
    void count_wrong(std::uint32_t address, Time now);

private:
    std::uint32_t account_of(std::uint32_t address) const;

    std::map<std::uint32_t, Time> paid_until_;
};

}  // namespace goldstone::web
