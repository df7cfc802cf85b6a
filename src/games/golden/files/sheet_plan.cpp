// Choosing the columns: which hold the numbers, and which tell the players, the rounds and the games apart.
#include "games/golden/sheet_plan.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.h"
#include "games/golden/files/cells.h"
#include "games/golden/files/headings.h"
#include "games/golden/files/preview.h"

namespace goldstone::golden {
namespace {

class SheetPlanner {
public:
    SheetPlanner(std::string_view text, std::string_view delimiter, Origin origin, const FileSettings& settings)
        : settings_{settings}, sample_{text, delimiter, settings.column} {
        plan_ = {.delimiter = delimiter,
                 .headings = sample_.headings,
                 .first_line = sample_.rows.empty() ? 1 : sample_.rows.front().line,
                 .width = sample_.width,
                 .usual_size = most_common(sample_.rows, size_of).first,
                 .origin = origin};
        for (std::size_t i = plan_.headings.size(); i-- > 0;) {
            const auto role = role_of(plan_.headings[i]);
            if (role == ColumnRole::Game) plan_.games = {i};
            if (role && role != ColumnRole::Other && role != ColumnRole::Number && role != ColumnRole::Game)
                plan_.set(*role, i);
        }
        fields_ = recognise_program(sample_, plan_);
    }

    PlannedSheet plan() && {
        std::optional<FileProblem> problem;
        if (sample_.rows.empty()) problem = {.message = Phrase("The file has no numbers in it.")};
        if (!problem) problem = take_roles();
        if (!problem) problem = take_numbers();
        find_player_column();
        if (plan_.origin == Origin::Other && !plan_.has(ColumnRole::Exact)) {
            skip_round_numbers();
            plan_.filled_down = sample_.columns_where([this](std::size_t i) { return labels_blocks(i); });
        }
        FilePreview preview = preview_of(sample_, plan_);
        return {std::move(plan_), std::move(problem), std::move(preview)};
    }

private:
    FileProblem choose_column_problem(Phrase message, const Columns& among, ColumnUse asked = ColumnUse::Number) const {
        return {FileProblem::Kind::ChooseColumn, std::move(message), 0,
                sample_.choices(among.empty() ? sample_.all_columns() : among), asked};
    }

    // The columns that the user names. A heading may have a comma in it, so the whole text is tried first.
    Result<Columns, FileProblem> resolve(std::string_view names, ColumnUse use, bool several) const {
        Columns found;
        several = several && sample_.named(names).empty();
        for (std::size_t start = 0, end = 0; start <= names.size(); start = end + 1) {
            end = several ? std::min(names.find(',', start), names.size()) : names.size();
            const std::string_view name = trim(names.substr(start, end - start));
            const Columns named = sample_.named(name);
            if (named.empty())
                return choose_column_problem(Phrase("The file has no column “{0}”.", printable(name)), {}, use);
            if (named.size() > 1)
                return choose_column_problem(Phrase("More than one column is called “{0}”.", printable(name)), named,
                                             use);
            if (std::ranges::count(chosen_, named.front()) + std::ranges::count(found, named.front()) > 0)
                return choose_column_problem(
                    Phrase(
                        "The column “{0}” is named twice. A heading counts before a position; #2 is always a position.",
                        printable(name)),
                    {}, use);
            found.push_back(named.front());
        }
        return found;
    }

    // Takes a column from whatever role its heading suggested.
    void release(std::size_t column) {
        std::ranges::replace(plan_.columns, std::optional{column}, std::optional<std::size_t>{});
        std::erase(plan_.games, column);
        if (plan_.spare_name == column) plan_.spare_name = SheetPlan::absent;
        for (ProgramField& field : fields_) {
            for (NumberColumn& number : field.columns)
                number.group = number.group == column ? std::nullopt : number.group;
        }
        chosen_.push_back(column);
    }

    std::optional<FileProblem> take_roles() {
        for (const auto& [names, use] : {std::pair{settings_.ignored_columns, ColumnUse::Unused},
                                         {settings_.player_column, ColumnUse::Player},
                                         {settings_.round_column, ColumnUse::Round},
                                         {settings_.game_columns, ColumnUse::Game}}) {
            if (names.empty()) continue;
            const auto columns = resolve(names, use, use == ColumnUse::Unused || use == ColumnUse::Game);
            if (!columns) return columns.error();
            for (const std::size_t column : *columns) release(column);
            if (use == ColumnUse::Unused) plan_.ignored = *columns;
            if (use == ColumnUse::Game) plan_.games = *columns;
            if (use == ColumnUse::Round) plan_.set(ColumnRole::Round, columns->front());
            if (use == ColumnUse::Player) plan_.set(ColumnRole::Player, columns->front());
        }
        const auto filled = std::ranges::count_if(
            sample_.rows, [this](const SheetRow& row) { return !row.cell(plan_.column(ColumnRole::Round)).empty(); });
        const auto numbered = std::ranges::count_if(sample_.rows, [this](const SheetRow& row) {
            return read_round(row.cell(plan_.column(ColumnRole::Round))).has_value();
        });
        plan_.rounds_have_names = !settings_.round_column.empty() && 2 * numbered < filled;
        return std::nullopt;
    }

    // A column that is a round of its own keeps the group that oTree gives it.
    void use_for_numbers(std::vector<NumberColumn> numbers) {
        for (NumberColumn& number : numbers) {
            for (const ProgramField& field : fields_) {
                const auto known = std::ranges::find(field.columns, number.column, &NumberColumn::column);
                if (known != field.columns.end()) number.group = known->group;
            }
            release(number.column);
        }
        if (numbers.front().round > 0) plan_.set(ColumnRole::Round, std::nullopt);
        plan_.set(ColumnRole::Exact, std::nullopt);
        plan_.numbers = std::move(numbers);
    }

    // An export's exact numbers come with rounded ones, which stand in for any that are blank.
    void use_exact_numbers() {
        const Columns rounded = sample_.columns_where(
            [&](std::size_t i) { return is_free(i) && role_of(sample_.heading(i)) == ColumnRole::Number; });
        plan_.numbers = {{rounded.empty() ? plan_.column(ColumnRole::Exact) : rounded.front()}};
    }

    std::optional<FileProblem> take_numbers() {
        const bool is_wide = !settings_.round_columns.empty();
        if (!is_wide && !settings_.column) return plan_.origin == Origin::Other ? find_column() : find_field();
        const std::string& names = is_wide ? settings_.round_columns : *settings_.column;
        std::vector<const ProgramField*> fields;
        for (const ProgramField& field : fields_) {
            if (!is_wide && std::ranges::count(field.names, key_of(names), key_of) > 0) fields.push_back(&field);
        }
        if (fields.size() == 1) {
            use_for_numbers(fields.front()->columns);
            return std::nullopt;
        }
        const auto columns = resolve(names, ColumnUse::Number, is_wide);
        if (!columns) return columns.error();
        std::vector<NumberColumn> numbers;
        for (const std::size_t column : *columns)
            numbers.push_back({column, is_wide ? static_cast<int>(numbers.size()) + 1 : 0});
        !is_wide&& plan_.column(ColumnRole::Exact) == columns->front() ? use_exact_numbers()
                                                                       : use_for_numbers(std::move(numbers));
        return std::nullopt;
    }

    // A header may have a second row, which numbers the rounds under one merged heading.
    void skip_round_numbers() {
        if (plan_.numbers.size() < 2 || sample_.rows.size() < 2) return;
        const SheetRow& first = sample_.rows.front();
        const auto is_its_round = [&](const NumberColumn& each) {
            return read_whole(first.cell(each.column)) == each.round;
        };
        if (!first.cell(plan_.column(ColumnRole::Player)).empty() || !std::ranges::all_of(plan_.numbers, is_its_round))
            return;
        sample_.rows.erase(sample_.rows.begin());
        plan_.first_line = sample_.rows.front().line;
    }

    // An unused column must have blocks of like lengths, or it could be remarks that only a few have made.
    bool labels_blocks(std::size_t column) const {
        const std::vector<std::size_t> blocks = sample_.blocks_of(column);
        if (blocks.empty() || 2 * blocks.size() > sample_.rows.size()) return false;
        const ColumnUse use = plan_.use_of(column);
        if (use != ColumnUse::Unused) return use == ColumnUse::Round || use == ColumnUse::Game;
        // The sample may end within the last block.
        const auto [least, most] =
            std::ranges::minmax(std::span{blocks}.first(blocks.size() - (blocks.size() > 2 ? 1 : 0)));
        return blocks.size() > 1 && least >= 3 && most <= 2 * least;
    }

    // Whether `b` is of another of oTree's apps, or is filled where `a` is not, as in another of z-Tree's treatments.
    bool are_of_other_games(const ProgramField& a, const ProgramField& b) const {
        const auto app_of = [](const ProgramField& field) {
            return field.names.back().substr(0, field.names.back().find('.'));
        };
        if (plan_.origin == Origin::OTree) return app_of(a) != app_of(b);
        return std::ranges::any_of(sample_.rows, [&](const SheetRow& row) {
            return row.cell(a.columns.front().column).empty() && !row.cell(b.columns.front().column).empty();
        });
    }

    bool is_free(std::size_t column) const {
        return plan_.use_of(column) == ColumnUse::Unused && std::ranges::count(chosen_, column) == 0;
    }

    std::optional<FileProblem> find_field() {
        std::vector<const ProgramField*> likely;
        Columns shown;
        for (const ProgramField& field : fields_) {
            const auto could_be = [&](const NumberColumn& each) {
                return is_free(each.column) && sample_.holds_valid_numbers(each.column) &&
                       !sample_.holds_only_counts(each.column);
            };
            if (std::ranges::none_of(field.columns, could_be)) continue;
            likely.push_back(&field);
            for (const NumberColumn& each : field.columns) shown.push_back(each.column);
        }
        if (likely.empty()) return choose_column_problem(Phrase("No column seems to hold numbers from 0 to 100."), {});
        if (likely.size() > 1) {
            const auto is_guess = [](const ProgramField* field) {
                return role_of(field->names.front()) == ColumnRole::Number;
            };
            const auto guess = std::ranges::find_if(likely, is_guess);
            if (std::ranges::count_if(likely, is_guess) != 1 ||
                std::ranges::any_of(likely,
                                    [&](const ProgramField* other) { return are_of_other_games(**guess, *other); }))
                return choose_column_problem(Phrase("More than one column could hold the numbers."), shown);
            likely = {*guess};
        }
        use_for_numbers(likely.front()->columns);
        return std::nullopt;
    }

    std::optional<FileProblem> find_column() {
        if (plan_.has(ColumnRole::Exact)) {
            use_exact_numbers();
            return std::nullopt;
        }
        const auto role = [&](std::size_t i) { return role_of(sample_.heading(i)); };
        const Columns named =
            sample_.columns_where([&](std::size_t i) { return is_free(i) && role(i) == ColumnRole::Number; });
        const Columns valid = sample_.columns_where([&](std::size_t i) {
            return is_free(i) && role(i).value_or(ColumnRole::Number) == ColumnRole::Number &&
                   sample_.holds_valid_numbers(i);
        });
        Columns likely = valid;
        std::erase_if(likely, [&](std::size_t i) {
            return !role(i) && !mentions(sample_.description(i), {"number", "guess", "pick", "数字", "个数"});
        });
        if (likely.empty()) likely = named.empty() ? valid : named;
        if (plan_.width == 1) likely = {0};
        if (likely.empty()) return choose_column_problem(Phrase("No column seems to hold numbers from 0 to 100."), {});
        // A column that is called Number, or has that word in its name, may only number the rows or the rounds.
        const bool only_counts = plan_.width > 1 && likely.size() == 1 && sample_.holds_only_counts(likely.front());
        if (likely.size() > 1 || (only_counts && valid.size() > 1))
            return choose_column_problem(Phrase("More than one column could hold the numbers."), valid);
        if (only_counts && !role(likely.front()) && !plan_.headings.empty())
            return choose_column_problem(
                Phrase("“{0}” seems to count rows or rounds, and no other column has numbers from 0 to 100.",
                       printable(sample_.heading(likely.front()))),
                {});

        use_for_numbers({{likely.front()}});
        if (plan_.headings.empty() && plan_.width > 1 && plan_.first_line > 1)
            plan_.notes.push_back({Phrase("The numbers were taken to start on line {0}.", plan_.first_line)});
        return std::nullopt;
    }

    // Whether the column's values are all different. Where players have several rows, it is enough that they vary.
    bool identifies_players(std::size_t column) const {
        std::set<std::string_view> seen;
        for (const SheetRow& row : sample_.rows) seen.insert(row.cell(column));
        const bool several_rows = plan_.has(ColumnRole::Round) || plan_.has(ColumnRole::Slot) || !plan_.games.empty();
        return seen.size() == sample_.rows.size() || (several_rows && seen.size() > 1);
    }

    bool could_be_names(std::size_t column) const {
        const auto is_word = [&](const SheetRow& row) {
            return !row.cell(column).empty() && !is_numeric(row.cell(column));
        };
        return identifies_players(column) && std::ranges::all_of(sample_.rows, is_word);
    }

    void find_player_column() {
        if (plan_.has(ColumnRole::Player) || sample_.rows.empty()) return;
        const auto is_unknown = [&](std::size_t i) { return is_free(i) && !role_of(sample_.heading(i)); };
        Columns found = sample_.columns_where([&](std::size_t i) {
            return is_unknown(i) && sample_.is_filled(i) &&
                   mentions(sample_.description(i), {"name", "姓名", "名字", "昵称"});
        });
        const std::size_t identity = plan_.column(ColumnRole::Identity);
        if (found.size() != 1 && plan_.has(ColumnRole::Identity) && identifies_players(identity)) found = {identity};
        if (found.empty())
            found = sample_.columns_where([&](std::size_t i) { return is_unknown(i) && could_be_names(i); });
        if (found.empty())
            found = sample_.columns_where(
                [&](std::size_t i) { return is_free(i) && key_of(sample_.heading(i)) == "id" && could_be_names(i); });
        if (found.size() == 1) plan_.set(ColumnRole::Player, found.front());
    }

    const FileSettings& settings_;
    Sample sample_;
    SheetPlan plan_;
    std::vector<ProgramField> fields_;
    Columns chosen_;  // those whose role, or lack of one, is settled
};

}  // namespace

ColumnUse SheetPlan::use_of(std::size_t position) const {
    const auto is = [&](ColumnRole role) { return column(role) == position; };
    if (is(ColumnRole::Exact) || std::ranges::count(numbers, position, &NumberColumn::column) > 0)
        return ColumnUse::Number;
    if (is(ColumnRole::Player)) return ColumnUse::Player;
    if (is(ColumnRole::Round)) return ColumnUse::Round;
    if (is(ColumnRole::Slot)) return ColumnUse::Slot;
    if (std::ranges::count(games, position) + std::ranges::count(numbers, position, &NumberColumn::group) > 0)
        return ColumnUse::Game;
    const bool is_read =
        is(ColumnRole::IsBot) || is(ColumnRole::GoldenPoint) || is(ColumnRole::SubmittedAt) || is(ColumnRole::Response);
    return is_read || (is(ColumnRole::Identity) && has(ColumnRole::Exact)) ? ColumnUse::Detail : ColumnUse::Unused;
}

PlannedSheet plan_sheet(std::string_view text, std::optional<std::string_view> known_delimiter, Origin origin,
                        const FileSettings& settings) {
    if (known_delimiter) return SheetPlanner{text, *known_delimiter, origin, settings}.plan();
    const std::string_view delimiter = likeliest_delimiter(text);
    const bool within_numbers = delimiter == "," || delimiter == "，" || delimiter == " ";
    const LineContent lines = within_numbers ? classify_lines(text, delimiter) : LineContent::Cells;
    const bool position_asked =
        (settings.column && is_numeric(*settings.column)) ||
        !(settings.round_columns + settings.round_column + settings.player_column + settings.game_columns).empty();
    const bool whole_lines = lines == LineContent::Numbers || (lines == LineContent::NumbersOrPairs && !position_asked);
    PlannedSheet planned = SheetPlanner{text, whole_lines ? "" : delimiter, origin, settings}.plan();
    if (whole_lines && lines == LineContent::NumbersOrPairs)
        planned.plan.if_split = Sample{text, delimiter, settings.column}.choices({0, 1});
    return planned;
}

}  // namespace goldstone::golden
