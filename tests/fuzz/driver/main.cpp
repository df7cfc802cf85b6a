// libFuzzer's hooks. The variable GOLDSTONE_TARGET names the target: see tools/fuzz.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets/mutate.h"
#include "fuzz/targets/targets.h"

using namespace goldstone;

namespace {

const fuzz::Target& chosen_target() {
    const char* name = std::getenv("GOLDSTONE_TARGET");
    const auto all = fuzz::targets();
    const auto found = std::ranges::find(all, std::string_view{name != nullptr ? name : ""}, &fuzz::Target::name);
    fuzz::require(found != all.end(), "GOLDSTONE_TARGET names a folder of tests/fuzz/seeds");
    return *found;
}

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

std::size_t hand_back(const std::string& text, std::uint8_t* out, std::size_t room) {
    return text.copy(reinterpret_cast<char*>(out), room);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const fuzz::Target& target = chosen_target();
    target.run(as_text(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random{seed};
    if (random.chance(0.6)) return LLVMFuzzerMutate(data, size, room);
    return hand_back(fuzz::mutate(as_text(data, size), random), data, room);
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size, const std::uint8_t* other,
                                      std::size_t other_size, std::uint8_t* out, std::size_t room, unsigned seed) {
    Random random{seed};
    return hand_back(fuzz::splice(as_text(data, size), as_text(other, other_size), random), out, room);
}
}
// NOLINTEND(readability-identifier-naming)
