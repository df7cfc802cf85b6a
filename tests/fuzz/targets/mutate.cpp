#include "fuzz/targets/mutate.h"

#include <algorithm>

namespace goldstone::fuzz {
namespace {

constexpr std::string_view awkward_numbers =
    "0\n1\n2\n3\n4\n5\n-1\n-2\n9\n25\n26\n50\n100\n4000\n86400\n1000000\n1000001\n2147483647\n-2147483648\n4294967295\n"
    "9223372036854775807\n-9223372036854775808\n1e308\n-1e308\n1e-320\n1e9999\n1e-9999";

std::string joined(const std::vector<std::string_view>& lines) {
    std::string text;
    for (const std::string_view line : lines) text.append(line).append("\n");
    return text;
}

std::string with_awkward_number(std::string text, Random& random) {
    constexpr std::string_view digits = "0123456789";
    const auto inside = text.find_first_of(digits, random.below(text.size()));
    if (inside == std::string::npos) return text;
    const auto start = text.find_last_not_of("-0123456789.", inside) + 1;
    const auto end = std::min(text.find_first_not_of("0123456789.", inside), text.size());
    static const auto numbers = lines_in(awkward_numbers);
    return text.replace(start, end - start, numbers[random.below(numbers.size())]);
}

std::string with_truth_turned(std::string text, Random& random) {
    const bool was = random.chance(0.5);
    const std::string_view word = was ? "true" : "false";
    const auto start = text.find(word, random.below(text.size()));
    return start == std::string::npos ? text : text.replace(start, word.size(), was ? "false" : "true");
}

}  // namespace

std::vector<std::string_view> lines_in(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string mutate(std::string_view text, Random& random) {
    if (text.empty()) return {};
    const int dice = random.below(8);
    if (dice < 4) return with_awkward_number(std::string{text}, random);
    if (dice == 4) return with_truth_turned(std::string{text}, random);
    if (dice == 5) return splice(text, text, random);
    std::vector<std::string_view> lines = lines_in(text);
    const auto taken = lines.begin() + random.below(std::ssize(lines));
    const std::string_view line = *taken;
    lines.erase(taken);
    return dice == 6 ? joined(lines) : splice(joined(lines), line, random);
}

std::string splice(std::string_view text, std::string_view other, Random& random) {
    std::vector<std::string_view> lines = lines_in(text);
    const std::vector<std::string_view> spare = lines_in(other);
    if (spare.empty()) return std::string{text};
    const std::string_view line = spare[random.below(spare.size())];
    lines.insert(lines.begin() + random.below(std::ssize(lines) + 1), line);
    return joined(lines);
}

}  // namespace goldstone::fuzz
