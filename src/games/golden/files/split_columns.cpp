#include "games/golden/files/split_columns.h"

#include <algorithm>

#include "games/golden/files/cells.h"
#include "games/golden/files/headings.h"

namespace goldstone::golden {
namespace {

// These bound the memory.
constexpr std::size_t watched_rounds = 16;
constexpr std::size_t watched_columns = 256;
constexpr std::size_t counted_values = 128;
constexpr std::size_t watched_players = 10'000;

}  // namespace

SplitColumns::SplitColumns(const SheetPlan& plan) : plan_{plan} {
    if (plan.origin != Origin::Other || (plan.has(ColumnRole::GoldenPoint) && plan.has(ColumnRole::Exact))) return;
    for (std::size_t i = 0; i < plan.width && columns_.size() < watched_columns; ++i) {
        if (plan.use_of(i) == ColumnUse::Unused && std::ranges::count(plan.ignored, i) == 0) columns_.push_back(i);
    }
}

void SplitColumns::add(std::size_t round, const SheetRow& row) {
    if (round >= watched_rounds || columns_.empty()) return;
    if (round >= rounds_.size()) rounds_.resize(round + 1, {.columns = std::vector<Values>(columns_.size())});
    WatchedRound& watched = rounds_[round];
    ++watched.rows;
    for (std::size_t i = 0; i < columns_.size(); ++i) watched.columns[i].add(row.cell(columns_[i]));

    const std::string_view name = row.cell(plan_.column(ColumnRole::Player));
    const std::size_t player =
        std::hash<std::string_view>{}(name) + (row.cell(plan_.column(ColumnRole::Slot)) == "2" ? 1 : 0);
    if (!name.empty() && watched.players.contains(player)) ++watched.repeats;
    if (watched.players.size() < watched_players) watched.players.insert(player);
}

void SplitColumns::Values::add(std::string_view value) {
    if (value.empty()) {
        ++blanks;
        return;
    }
    value = value.substr(0, 100);
    if (value != last) {
        ++runs;
        last = value;
    }
    const bool is_new = !seen.contains(last);
    if (is_new && seen.size() > counted_values) {
        cycles = false;
        return;
    }
    Seen& entry = seen.try_emplace(last, Seen{seen.size()}).first->second;
    ++entry.count;
    if (is_new) cycles = cycles && !has_wrapped;
    if (!is_new) cycles = cycles && entry.order == (last_order + 1) % seen.size();
    has_wrapped = has_wrapped || !is_new;
    last_order = entry.order;
}

// Rounds and games come in blocks, or take turns, or are numbered from 1. An answer such as an age does none of these.
bool SplitColumns::Values::divides(int rows, bool players_repeat, bool is_named_so) const {
    if (seen.size() > counted_values) return 2 * runs <= rows;
    const int groups = static_cast<int>(seen.size());
    if (groups < 2 || 2 * groups > rows || 10 * blanks > rows) return false;
    if (players_repeat || is_named_so) return true;
    const auto lone = std::ranges::count_if(seen, [](const auto& each) { return each.second.count == 1; });
    const bool is_time =
        std::ranges::all_of(seen, [](const auto& each) { return each.first.find(':') != std::string::npos; });
    const bool is_numbered = std::ranges::all_of(seen, [&](const auto& each) {
        const auto number = read_round(each.first).value_or(0);
        return number >= 1 && number <= groups;
    });
    return 4 * lone <= groups && !is_time && (runs <= groups + rows / 20 || cycles || is_numbered);
}

std::vector<std::size_t> SplitColumns::found() const {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const std::string_view heading =
            columns_[i] < plan_.headings.size() ? std::string_view{plan_.headings[columns_[i]]} : "";
        const bool is_named_so = mentions("x " + std::string{heading}, {" round", " period", "轮"});
        // A rank or an age is known not to be either. An id or a date may still tell the rounds apart.
        const bool is_answer = role_of(heading) == ColumnRole::Other &&
                               !is_one_of(key_of(heading), {"id", "no", "date", "序号", "编号", "日期"});
        int varying = 0;
        int divided = 0;
        for (const WatchedRound& round : rounds_) {
            const bool players_repeat = round.repeats >= 2 && 4 * round.repeats >= round.rows;
            varying += round.columns[i].seen.size() > 1 ? 1 : 0;
            divided +=
                (!is_answer || players_repeat) && round.columns[i].divides(round.rows, players_repeat, is_named_so) ? 1
                                                                                                                    : 0;
        }
        if (divided > 0 && 2 * divided >= varying) columns.push_back(columns_[i]);
    }
    return columns;
}

}  // namespace goldstone::golden
