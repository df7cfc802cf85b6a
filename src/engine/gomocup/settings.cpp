#include "engine/gomocup/settings.h"

#include <algorithm>
#include <bit>

#include "engine/gomocup/words.h"

namespace goldstone::engine::gomocup {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t smallest_table = mebibyte / 4;
// The memory that the program needs besides its table, and that each thread after the first needs.
constexpr std::int64_t program_bytes = 16 * mebibyte;
constexpr std::int64_t thread_bytes = 8 * mebibyte;
// Table size for each millisecond of a move: more than a search fills, and allocated in a few percent of that time.
constexpr std::int64_t table_bytes_per_ms = 64 << 10;
constexpr Millis pipe_lag{10};
constexpr Millis default_turn{1000};
constexpr int expected_moves = 20;

}  // namespace

void Settings::apply(const Info& info) {
    const Millis time{std::clamp<std::int64_t>(info.value, 0, unlimited_time)};
    const auto positive = info.value > 0 ? std::optional{info.value} : std::nullopt;
    if (info.key == "RULE") rule = info.value;
    if (info.key == "TIMEOUT_TURN") turn = time;
    if (info.key == "TIMEOUT_MATCH") {
        match = time;
        begin_game();
    }
    if (info.key == "TIME_LEFT") {
        const bool unlimited = time.count() == unlimited_time || (info.value == 0 && match == Millis{});
        left = unlimited ? std::nullopt : std::optional{time};
        left_just_sent = true;
    }
    if (info.key == "MAX_MEMORY") memory = positive;
    if (info.key == "HASH_SIZE")
        table = positive ? std::optional{std::min(*positive, largest_table) << 10} : std::nullopt;
    if (info.key == "TIME_INCREMENT") increment = time;
    if (info.key == "SHOW_DETAIL") show_detail = info.value > 0;
    if (info.key == "THREAD_NUM") threads = static_cast<int>(std::clamp<std::int64_t>(info.value, 1, most_threads));
    if (info.key == "MAX_DEPTH") depth = positive;
    if (info.key == "MAX_NODE") nodes = positive;
}

void Settings::begin_game() {
    if (!left_just_sent) left = match > Millis{} && match < Millis{unlimited_time} ? match : std::nullopt;
}

void Settings::spend(Millis time) {
    left_just_sent = false;
    if (left) left = std::max(*left - time, Millis{});
}

TimeLeft Settings::time_after(Millis spent) const {
    TimeLeft time{.increment = increment, .lag = pipe_lag};
    if (turn) time.move = std::max(*turn - spent, Millis{});
    if (left) time.game = std::max(*left - spent, Millis{});
    return time;
}

Resources Settings::resources() const {
    Millis move_time = turn.value_or(default_turn);
    if (match > Millis{}) move_time = std::min(turn.value_or(*match), *match / expected_moves);
    std::int64_t bytes = std::min<std::int64_t>(move_time.count() * table_bytes_per_ms, table.value_or(largest_table));
    std::int64_t used = threads;
    if (memory) {
        const std::int64_t half = std::max<std::int64_t>(*memory - program_bytes, 0) / 2;
        bytes = std::min(bytes, half);
        used = std::min(used, 1 + half / thread_bytes);
    }
    return {std::bit_floor(static_cast<std::size_t>(std::clamp(bytes, smallest_table, largest_table))),
            static_cast<int>(used)};
}

Resources Settings::resources_now() const {
    Settings rest = *this;
    if (left) rest.turn = std::min(turn.value_or(Millis::max()), *left / expected_moves);
    return {std::min(resources().table_bytes, rest.resources().table_bytes), resources().threads};
}

}  // namespace goldstone::engine::gomocup
