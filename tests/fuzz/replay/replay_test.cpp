// The fuzzers' seeds and past findings, and a few changes to each, so that the targets keep working between runs.
#include <doctest/doctest.h>

#include <set>

#include "core/file.h"
#include "fuzz/targets/mutate.h"
#include "fuzz/targets/targets.h"
#include "support/files.h"

using namespace goldstone;

namespace {

std::set<std::filesystem::path> files_in(const std::string& folder) {
    return {std::filesystem::directory_iterator{test::fixture_path(folder)}, std::filesystem::directory_iterator{}};
}

}  // namespace

TEST_CASE("every fuzz target has seeds and a dictionary") {
    for (const fuzz::Target& target : fuzz::targets()) {
        CHECK_FALSE(files_in("fuzz/seeds/" + std::string{target.name}).empty());
        CHECK(exists(test::fixture_path("fuzz/dictionaries/" + std::string{target.name} + ".dict")));
    }
}

TEST_CASE("seeds are taken, and neither they nor past findings break a property") {
    for (const fuzz::Target& target : fuzz::targets()) {
        for (const std::filesystem::path& file : files_in("fuzz/seeds/" + std::string{target.name})) {
            INFO(file.string());
            const std::string input = *read_file(file, 1);
            const bool taken = target.run(input);
            CHECK((taken || file.filename().string().starts_with("found-")));

            Random random{input.size()};
            for (int i = 0; i < 10; ++i) {
                const std::string changed = fuzz::mutate(input, random);
                INFO(changed);
                CHECK_NOTHROW(target.run(changed));
            }
        }
    }
}
