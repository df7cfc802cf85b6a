// goldstone-bench: measures the host, the store and scoring against their targets.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "bench.h"
#include "command/command.h"
#include "core/secret.h"
#include "match/match.h"

namespace goldstone::bench {
namespace {

namespace fs = std::filesystem;

struct Benchmark {
    std::string name;
    std::function<Figures(const Setting&)> run;
};

// Those that measure a child's memory come first, while this program is still small.
const std::vector<Benchmark>& benchmarks() {
    static const std::vector<Benchmark> all{
        {"phones", play_on_phones},
        {"stored-100", [](const Setting& setting) { return export_and_resume(setting, 100); }},
        {"stored-1000", [](const Setting& setting) { return export_and_resume(setting, 1000); }},
        {"scoring", score_rounds},
        {"class", play_class},
        {"round-400", [](const Setting& setting) { return play_lecture(setting, 400); }},
        {"round-4000", [](const Setting& setting) { return play_lecture(setting, 4000); }},
        {"club", play_club},
    };
    return all;
}

struct Arguments {
    std::vector<std::string> names;
    bool json = false;
};

struct Scratch {
    fs::path path = fs::temp_directory_path() / ("goldstone-bench-" + new_secret());

    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};

std::string line_for(const std::string& name, const Figure& figure, bool json) {
    const bool met = !figure.target || figure.value <= *figure.target;
    if (json) {
        return fmt::format(R"({{"benchmark":"{}","what":"{}","value":{:.6g},"unit":"{}"{}}})", name, figure.what,
                           figure.value, figure.unit,
                           figure.target ? fmt::format(R"(,"target":{},"met":{})", *figure.target, met) : "");
    }
    const std::string verdict =
        figure.target ? fmt::format("  (target {}{})", *figure.target, met ? "" : ", MISSED") : "";
    return fmt::format("{:<12} {:<30} {:>9.{}f} {}{}", name, figure.what, figure.value, figure.value < 100 ? 2 : 0,
                       figure.unit, verdict);
}

void measure(const Arguments& arguments, const fs::path& cli) {
    command::catch_interrupts();
    for (const Benchmark& benchmark : benchmarks()) {
        if (!arguments.names.empty() && std::ranges::count(arguments.names, benchmark.name) == 0) continue;
        const Scratch scratch;
        try {
            for (const Figure& figure : benchmark.run({scratch.path, cli})) {
                std::cout << line_for(benchmark.name, figure, arguments.json) << std::endl;
            }
        } catch (const std::exception&) {
            if (!command::interrupted()) throw;
        }
        if (command::interrupted()) throw std::runtime_error{"stopped before the end"};
    }
}

void declare(command::Command program, const fs::path& cli) {
    auto& arguments = program.arguments<Arguments>();
    std::vector<std::string> names;
    for (const Benchmark& benchmark : benchmarks()) names.push_back(benchmark.name);
    program.option("NAME", arguments.names, "Run only these").one_of(names);
    program.flag("--json", arguments.json, "Print a JSON line for each figure");
    program.examples({"goldstone-bench", "goldstone-bench class round-400 --json",
                      "goldstone-bench match level:5 pattern    (games of gomoku: see match --help)"});
    program.action([&arguments, cli] { measure(arguments, cli); });
}

}  // namespace
}  // namespace goldstone::bench

int main(int argc, char** argv) {
    using namespace goldstone;
    if (argc > 1 && std::string_view{argv[1]} == "match") return bench::run_match(argc - 1, argv + 1);
    const auto cli = std::filesystem::path{argv[0]}.replace_filename("goldstone-cli");
    return command::run("goldstone-bench", "Measure Goldstone on this machine, on loopback and in a temporary folder.",
                        argc, argv, [&](command::Command program) { bench::declare(program, cli); });
}
