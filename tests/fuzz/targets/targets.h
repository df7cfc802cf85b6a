// What the fuzzers try: each target reads any bytes at all, and throws if something that should always hold does not.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace goldstone::fuzz {

struct Target {
    std::string_view name;  // also of its folder of seeds and its dictionary
    // Whether the input was taken, and not refused. For a script: whether any of it was.
    bool (*run)(std::string_view input);
};

std::span<const Target> targets();

bool try_requests(std::string_view script);
bool try_client(std::string_view script);
bool try_screens(std::string_view script);
bool try_packets(std::string_view bytes);
bool try_discovery(std::string_view datagram);
bool try_number(std::string_view typed);
bool try_csv(std::string_view input);
bool try_xlsx(std::string_view parts);
bool try_xls(std::string_view bytes);
bool try_sgf(std::string_view input);
bool try_psq(std::string_view input);
bool try_pos(std::string_view input);
bool try_playok(std::string_view input);
bool try_c5(std::string_view input);
bool try_sav(std::string_view input);
bool try_rif(std::string_view input);
bool try_renlib(std::string_view input);
bool try_gomocup(std::string_view script);

inline void require(bool holds, std::string_view property, std::string_view evidence = {}) {
    if (!holds) throw std::logic_error{"It should hold that " + std::string{property} + ". " + std::string{evidence}};
}

// Takes the first byte off an input, to choose settings by.
inline unsigned take_settings(std::string_view& input) {
    if (input.empty()) return 0;
    const auto settings = static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    return settings;
}

}  // namespace goldstone::fuzz
