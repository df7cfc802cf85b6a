// Files for tests: the reference cases, the project's fixtures and scratch folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace goldstone::test {

// Only for TEST_SUITE("reference") in a reference_test.cpp, which runs when the reference cases exist.
std::filesystem::path reference_path(std::string_view name);
std::vector<std::string> reference_lines(std::string_view name);

// A path below tests/.
std::filesystem::path fixture_path(std::string_view name);

// An empty folder that is removed with its contents.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace goldstone::test
