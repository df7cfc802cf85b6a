// What the host's web server is asked to do, and how it is doing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/phrase.h"

namespace goldstone::host {

struct WebOptions {
    bool on = true;
    std::optional<std::uint16_t> port;  // otherwise the same number as the ENet port
    std::vector<std::string> names;     // by which phones may call the host, besides the computer's own
};

struct WebStatus {
    std::optional<std::uint16_t> port;  // while it is serving
    std::optional<Phrase> problem;      // why it is not, unless it was turned off
};

}  // namespace goldstone::host
