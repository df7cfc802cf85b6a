// The settings that a manager has sent with INFO, and the time and memory limits that follow from them.
#pragma once

#include "engine/gomocup/command.h"
#include "engine/player.h"

namespace goldstone::engine::gomocup {

inline constexpr std::int64_t largest_table = 256 << 20;
inline constexpr int most_threads = 64;

struct Settings {
    std::int64_t rule = 0;
    std::optional<Millis> turn;
    std::optional<Millis> match;  // 0 is no limit
    std::optional<Millis> left;
    bool left_just_sent = false;         // time_left has arrived since the last move
    std::optional<std::int64_t> memory;  // in bytes
    std::optional<std::int64_t> table;   // the same, for the table alone
    Millis increment{};
    bool show_detail = false;
    int threads = 1;
    std::optional<std::int64_t> depth;
    std::optional<std::int64_t> nodes;

    // Ignores a key that it does not know.
    void apply(const Info& info);
    // begin_game and spend count `left` down, for a manager that never sends time_left.
    void begin_game();
    void spend(Millis time);

    TimeLeft time_after(Millis spent) const;
    Resources resources() const;
    // Like resources(), with a smaller table if too little time is left to be worth allocating the full one.
    Resources resources_now() const;
};

}  // namespace goldstone::engine::gomocup
