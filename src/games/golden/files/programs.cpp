#include "games/golden/files/programs.h"

#include <algorithm>
#include <map>
#include <utility>

#include "games/golden/files/cells.h"

namespace goldstone::golden {
namespace {

// By the exact heading, as the programs write it.
std::optional<std::size_t> column_headed(const Sample& sample, std::string_view heading) {
    const auto found = std::ranges::find(sample.headings, heading);
    return found != sample.headings.end() ? std::optional<std::size_t>{found - sample.headings.begin()} : std::nullopt;
}

void set_games(const Sample& sample, SheetPlan& plan, std::initializer_list<std::string_view> headings) {
    plan.games.clear();
    for (const std::string_view heading : headings) {
        if (const auto column = column_headed(sample, heading)) plan.games.push_back(*column);
    }
}

// An export of one app has a row a round and player.FIELD. The wide one has a row a participant and APP.N.player.FIELD.
std::vector<ProgramField> recognise_otree(const Sample& sample, SheetPlan& plan) {
    plan.origin = Origin::OTree;
    plan.columns = {};
    const auto code = column_headed(sample, "participant.code");
    const auto label = column_headed(sample, "participant.label");
    plan.set(ColumnRole::Player, label && sample.is_filled(*label) ? label : code);
    plan.spare_name = code.value_or(SheetPlan::absent);
    plan.visited = column_headed(sample, "participant.visited").value_or(SheetPlan::absent);
    plan.set(ColumnRole::IsBot, column_headed(sample, "participant._is_bot"));
    plan.set(ColumnRole::Round, column_headed(sample, "subsession.round_number"));
    set_games(sample, plan, {"session.code", "group.id_in_subsession"});

    std::vector<ProgramField> fields;
    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < sample.width; ++i) {
        const std::string heading = '.' + sample.headings[i];
        const auto split = heading.find(".player.");
        if (split == std::string::npos) continue;
        const std::string field = heading.substr(split + 8);
        if (is_one_of(field, {"id_in_group", "role", "payoff"})) continue;
        const std::string prefix = heading.substr(1, split);  // "APP.N.", or nothing
        const std::string app = prefix.substr(0, prefix.find('.'));
        const auto round =
            prefix.empty()
                ? 0
                : read_whole(prefix.substr(app.size() + 1, prefix.size() - std::min(app.size() + 2, prefix.size())))
                      .value_or(-1);
        if (round < 0 || round > games::max_rounds) continue;
        const auto [place, is_new] =
            places.try_emplace(std::string{app}.append(".player.").append(field), fields.size());
        if (is_new) fields.push_back({{field, "player." + field, place->first}});
        const auto group = prefix.empty() ? std::nullopt : column_headed(sample, prefix + "group.id_in_subsession");
        fields[place->second].columns.push_back({i, static_cast<int>(round), group});
    }
    return fields;
}

std::vector<ProgramField> recognise_ztree(const Sample& sample, SheetPlan& plan) {
    plan.columns = {};
    plan.set(ColumnRole::Player, column_headed(sample, "Subject"));
    plan.set(ColumnRole::Round, column_headed(sample, "Period"));
    set_games(sample, plan, {"Session", "Treatment", "Group"});

    std::vector<ProgramField> fields;
    for (std::size_t i = 0; i < sample.width; ++i) {
        const std::string& heading = sample.headings[i];
        const bool is_own =
            is_one_of(heading, {"profit", "totalprofit", "participate", "leavestage"}) || heading.starts_with("Time");
        if (!is_own && plan.use_of(i) == ColumnUse::Unused) fields.push_back({{heading}, {{i}}});
    }
    return fields;
}

}  // namespace

std::vector<ProgramField> recognise_program(const Sample& sample, SheetPlan& plan) {
    if (plan.origin == Origin::ZTree)
        return sample.headings.empty() ? std::vector<ProgramField>{} : recognise_ztree(sample, plan);
    const bool is_otree = column_headed(sample, "participant.code") &&
                          std::ranges::any_of(sample.headings, [](const std::string& heading) {
                              return heading.ends_with("subsession.round_number");
                          });
    return is_otree ? recognise_otree(sample, plan) : std::vector<ProgramField>{};
}

std::optional<HistoryShape> recognise_history(std::string_view text, std::optional<std::string_view> known_delimiter) {
    for (const std::string_view delimiter : {"\t", ",", ";", " "}) {
        Rows rows = known_delimiter.value_or(delimiter) == delimiter ? sample_of(text, delimiter) : Rows{};
        if (rows.size() < 2 || used_width(rows[0]) != 2) continue;
        const auto rounds = read_whole(rows[0].cell(0));
        const auto cells = read_whole(rows[0].cell(1));
        if (!rounds || !cells || *cells < 3 || *cells % 2 == 0 || std::cmp_not_equal(*cells, used_width(rows[1])))
            continue;
        SheetPlan plan{
            .delimiter = delimiter, .first_line = rows[1].line, .width = used_width(rows[1]), .origin = Origin::AiEdu};
        plan.set(ColumnRole::GoldenPoint, 0);
        for (std::size_t i = 1; i < plan.width; ++i) plan.numbers.push_back({i});
        rows.erase(rows.begin());
        return HistoryShape{*rounds, std::move(plan), std::move(rows)};
    }
    return std::nullopt;
}

}  // namespace goldstone::golden
