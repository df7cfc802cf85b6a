// The story of one seed, a line for each thing that happened. It is kept only when a seed is replayed.
#pragma once

#include <fmt/core.h>

#include <string>

namespace goldstone::simulation {

struct Trace {
    bool wanted = false;
    int step = 0;
    std::string text;

    template <class... Details>
    void operator()(std::string_view what, const Details&... details) {
        if (wanted) text += fmt::format("{:4} {}\n", step, fmt::vformat(what, fmt::make_format_args(details...)));
    }
};

}  // namespace goldstone::simulation
