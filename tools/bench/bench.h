// The benchmarks. Each checks its own results, and throws if they are wrong.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace goldstone::bench {

struct Figure {
    std::string what;
    double value = 0;
    std::string unit;
    std::optional<double> target;  // the most that it should be
};
using Figures = std::vector<Figure>;

struct Setting {
    std::filesystem::path folder;  // empty, and removed afterwards
    std::filesystem::path cli;
};

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>{std::chrono::steady_clock::now() - start_}.count(); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

inline void expect(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error{"the benchmark expected " + what};
}

// play.cpp: a real host and real bots, over ENet on loopback
Figures play_class(const Setting& setting);
Figures play_lecture(const Setting& setting, int players);
Figures play_club(const Setting& setting);

// phones.cpp
Figures play_on_phones(const Setting& setting);

// data.cpp
Figures export_and_resume(const Setting& setting, int rounds);
Figures score_rounds(const Setting& setting);

}  // namespace goldstone::bench
