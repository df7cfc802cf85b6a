#include "support/files.h"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "core/secret.h"

namespace goldstone::test {
namespace {

std::filesystem::path folder_from(const std::string& variable) {
    const char* folder = std::getenv(variable.c_str());
    if (folder == nullptr) throw std::runtime_error(variable + " is not set: run the tests through ctest");
    return folder;
}

}  // namespace

std::filesystem::path reference_path(std::string_view name) { return folder_from("GOLDSTONE_REFERENCE_DATA") / name; }

std::vector<std::string> reference_lines(std::string_view name) {
    std::ifstream file{reference_path(name)};
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    if (lines.empty()) throw std::runtime_error("no reference cases in " + std::string{name});
    return lines;
}

std::filesystem::path fixture_path(std::string_view name) { return folder_from("GOLDSTONE_TESTS") / name; }

ScratchFolder::ScratchFolder() : path_{std::filesystem::temp_directory_path() / ("goldstone-" + new_secret())} {
    std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace goldstone::test
