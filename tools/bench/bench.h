// The benchmarks. Each checks its own results, and throws if they are wrong.
#pragma once

#include <algorithm>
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

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values.at((values.size() - 1) * percent / 100);
}

// rounds.cpp, nuisance.cpp and tables.cpp: a host in a process of its own, and light players
Figures compare_with_floor(const Setting& setting, std::size_t players, int rounds, std::optional<int> buffer_kb);
Figures count_slow_rounds(const Setting& setting);
Figures run_marathon(const Setting& setting, std::size_t players);
Figures suffer_nuisances(const Setting& setting, std::size_t players);
Figures time_moves(const Setting& setting);

// frame.cpp
Figures time_frames(const Setting& setting);

// play.cpp: a real host and real bots, over ENet on loopback
Figures play_class(const Setting& setting);
Figures play_lecture(const Setting& setting, int players);
Figures play_club(const Setting& setting);

// phones.cpp
Figures play_on_phones(const Setting& setting);

// arena.cpp
Figures play_arena(const Setting& setting);

// engine.cpp
Figures time_engine(const Setting& setting);

// data.cpp
Figures export_and_resume(const Setting& setting, int rounds);
Figures score_rounds(const Setting& setting);

}  // namespace goldstone::bench
