#include "games/golden/column_roles.h"

#include <set>

namespace goldstone::golden {
namespace {

using Positions = std::set<std::size_t>;

std::string keys_of(const Positions& columns) {
    std::string keys;
    for (const std::size_t column : columns) keys += (keys.empty() ? "#" : ",#") + std::to_string(column + 1);
    return keys;
}

// Those that the preview gives a use, or that an earlier change put among the `keys`, without the one being changed.
Positions others(const FilePreview& preview, std::size_t changed, ColumnUse use, const std::string& keys) {
    Positions found;
    for (std::size_t i = 0; i < preview.columns.size(); ++i) {
        const bool is_listed = (keys + ',').find(keys_of({i}) + ',') != std::string::npos;
        if (i != changed && (use == ColumnUse::Unused ? is_listed : preview.columns[i].use == use)) found.insert(i);
    }
    return found;
}

}  // namespace

FileSettings with_role(FileSettings settings, const FilePreview& preview, std::size_t column, ColumnUse use,
                       bool adds_round) {
    const ColumnUse before = preview.columns.at(column).use;
    const auto changed = [&](ColumnUse list, const std::string& keys = {}) {
        Positions columns = others(preview, column, list, keys);
        if (use == list) columns.insert(column);
        return columns;
    };
    const std::string key = keys_of({column});
    settings.ignored_columns = keys_of(changed(ColumnUse::Unused, settings.ignored_columns));
    if (use == ColumnUse::Player || settings.player_column == key)
        settings.player_column = use == ColumnUse::Player ? key : "";
    if (use == ColumnUse::Round || settings.round_column == key)
        settings.round_column = use == ColumnUse::Round ? key : "";
    if (use == ColumnUse::Game || before == ColumnUse::Game) settings.game_columns = keys_of(changed(ColumnUse::Game));

    Positions numbers = use == ColumnUse::Number && !adds_round ? Positions{column} : changed(ColumnUse::Number);
    const bool ends_wide = use == ColumnUse::Round && !settings.round_columns.empty() && !numbers.empty();
    if (ends_wide) numbers = {*numbers.begin()};
    if (use != ColumnUse::Number && before != ColumnUse::Number && !ends_wide) return settings;
    settings.column = numbers.size() == 1 ? std::optional{keys_of(numbers)} : std::nullopt;
    settings.round_columns = numbers.size() > 1 ? keys_of(numbers) : "";
    if (numbers.size() > 1) settings.round_column.clear();
    // Permission to skip bad rows was given for other numbers.
    settings.skip_invalid = false;
    return settings;
}

}  // namespace goldstone::golden
