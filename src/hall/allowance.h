// How many requests a connection may still make: 50 a second, in bursts of 200.
#pragma once

#include <algorithm>

#include "core/time.h"

namespace goldstone::hall {

class Allowance {
public:
    bool take(Time now) {
        const Time paid_until = std::max(paid_until_, now) + cost;
        if (paid_until > now + burst * cost) return false;
        paid_until_ = paid_until;
        return true;
    }

private:
    static constexpr Millis cost{20};
    static constexpr int burst = 200;

    Time paid_until_ = Time::min();
};

}  // namespace goldstone::hall
