// Reading a file's rows by its plan.
#include "games/golden/number_file.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "games/golden/files/cells.h"
#include "games/golden/files/game_collector.h"
#include "games/golden/files/preview.h"
#include "games/golden/files/source.h"
#include "games/golden/files/split_columns.h"
#include "games/golden/files/stacked_tables.h"
#include "games/golden/files/summary_rows.h"
#include "games/golden/number.h"

namespace goldstone::golden {
namespace {

using Kind = FileProblem::Kind;

constexpr std::size_t max_listed_problems = 20;
constexpr int rows_between_reports = 4096;
// A number that was typed in 64 characters takes up to about 430 as a fraction.
constexpr std::size_t max_exact_length = 1000;

FileProblem bad_row(int line, const Phrase& cause, Kind kind = Kind::BadRow) {
    return {kind, Phrase("Line {0}: {1}", line, cause), line};
}

class FileScorer {
public:
    FileScorer(SheetPlan plan, const FilePreview& preview, const FileSettings& settings)
        : plan_{std::move(plan)}, preview_{preview}, settings_{settings} {
        file_.notes = plan_.notes;
    }

    // The text is let go of as soon as it has been read.
    Result<NumberFile, FileProblem> read(std::string text) && {
        read_rows(std::exchange(text, {}));
        if (problem_) return *problem_;
        if (auto question = question_on_roles()) return *question;
        if (question_) return *question_;
        games_.each_replaced([this](int line, int later, const std::string& name) {
            if (problem_ && problem_->line < line) return;
            problem_.reset();
            refuse(bad_row(line,
                           Phrase("{0} has another number for the same round on line {1}.", printable(name), later)));
        });
        if (problem_) return *problem_;
        if (games_.empty() || (number_count_ == 0 && !plan_.has(ColumnRole::Exact))) return nothing_to_score();
        if (const auto limit = games_.too_many_fractions()) return FileProblem{.message = *limit};

        if (blank_count_ > 0 && !plan_.has(ColumnRole::Exact))
            file_.notes.push_back({Phrase("Rows without a number, counted as not submitted: {0}.", blank_count_)});
        // These programs have rows for rounds that were never played, and for other games.
        if (plan_.origin == Origin::OTree || plan_.origin == Origin::ZTree) games_.drop_rounds_without_numbers();
        std::ranges::sort(file_.skipped, {}, &FileProblem::line);
        std::move(games_).finish(settings_, file_);
        if (settings_.progress) settings_.progress(1);
        return std::move(file_);
    }

private:
    void read_rows(const std::string& text) {
        SummaryRows rows{
            plan_,
            settings_,
            {.keep = [this](const SheetRow& row) { take(row); },
             .leave_out =
                 [this](const SheetRow& row) {
                     note(Phrase("Line {0} was left out as a summary of the others.", row.line));
                 },
             .doubt =
                 [this](const SheetRow& row) {
                     note(Phrase(
                         "Line {0} was scored as a player's, though its number could be a summary of those above it.",
                         row.line));
                 },
             .ask = [this](std::vector<SheetRow> doubted) { ask_about_rows(std::move(doubted)); },
             .has_played = [this](std::string_view name) { return games_.has_player(unguarded(name)); }}};
        StackedTables tables{plan_,
                             {.row = [&](const SheetRow& row) { rows.add(row); },
                              .header = [&](int line, bool is_apart) { begin_table(rows, line, is_apart); }}};
        SheetReader reader{text, plan_.delimiter};
        int count = 0;
        for (SheetRow row; !problem_ && reader.read(row);) {
            if (++count % rows_between_reports == 0 && settings_.progress)
                settings_.progress(0.95 -
                                   0.95 * static_cast<double>(reader.bytes_left()) / static_cast<double>(text.size()));
            if (row.line >= plan_.first_line && row.cell(plan_.visited) != "0") tables.add(row);
        }
        tables.finish();
        rows.end_round();
    }

    // A header is also repeated on each printed page, and where files were joined.
    void begin_table(SummaryRows& rows, int line, bool is_apart) {
        if (settings_.tables == TablesAre::One || plan_.origin != Origin::Other || !plan_.games.empty()) return;
        if (settings_.tables) {
            rows.end_round();
            ++table_;
        } else if (plan_.has(ColumnRole::Round)) {
            return;
        } else if (!is_apart) {
            note(Phrase("Line {0} repeats the header. The rows after it were scored with those before it.", line));
        } else if (!problem_) {
            problem_ = {Kind::ChooseTables, Phrase("Another table begins on line {0}.", line), line};
        }
    }

    void note(Phrase message) {
        if (file_.notes.size() < max_listed_problems) file_.notes.push_back({std::move(message)});
    }

    void ask_about_rows(std::vector<SheetRow> rows) {
        const int first = rows.front().line;
        const int last = rows.back().line;
        const Phrase message =
            first == last
                ? Phrase("Line {0} could be a summary of the other rows, or a player's.", first)
                : Phrase("Lines {0} to {1} could be a summary of the rows above them, or players'.", first, last);
        if (!question_)
            question_ = {.kind = Kind::ChooseSummary, .message = message, .line = first, .rows = std::move(rows)};
    }

    std::optional<FileProblem> question_on_roles() const {
        std::vector<ColumnChoice> columns;
        for (const std::size_t column : splits_.found()) columns.push_back(preview_.columns.at(column).choice);
        if (columns.empty()) return std::nullopt;
        const ColumnChoice& first = columns.front();
        const Phrase name =
            first.heading.empty() ? Phrase("Column {0}", first.position) : Phrase("“{0}”", first.heading);
        return FileProblem{Kind::ChooseRole,
                           Phrase("{0} divides the rows into groups, so it could be the round or the game.", name), 0,
                           columns};
    }

    void refuse(FileProblem problem) {
        if (!settings_.skip_invalid || problem.kind == Kind::Unusable) {
            if (!problem_) problem_ = std::move(problem);
            return;
        }
        ++file_.skipped_count;
        if (file_.skipped.size() < max_listed_problems) file_.skipped.push_back(std::move(problem));
    }

    FileProblem nothing_to_score() const {
        if (file_.skipped.empty()) return {.message = Phrase("The file has no numbers in it.")};
        return {.message = Phrase("No row can be scored. {0}", file_.skipped.front().message)};
    }

    std::string_view cell(const SheetRow& row, ColumnRole role) const { return row.cell(plan_.column(role)); }

    std::optional<FileProblem> check_shape(const SheetRow& row) const {
        const std::size_t size = row.cells.size();
        if (size < plan_.width && plan_.has(ColumnRole::Exact) && size < plan_.usual_size) {
            return bad_row(row.line, Phrase("The row is cut short."));
        }
        if (size <= plan_.width) return std::nullopt;
        const bool overflows = std::ranges::any_of(std::span{row.cells}.subspan(plan_.width),
                                                   [](const std::string& extra) { return !extra.empty(); });
        // 23,5 before an empty last cell puts nothing beyond the last column, but is still one cell too many.
        const bool shifted = plan_.delimiter == "," && size > plan_.usual_size &&
                             plan_.numbers.back().column < plan_.width - 1 &&
                             read_whole(row.cell(plan_.numbers.back().column + 1));
        if (!overflows && !shifted) return std::nullopt;
        return bad_row(row.line, Phrase("The row has more cells than there are columns. A number or a name with a "
                                        "separator in it needs double quotes round it."));
    }

    // The row's number, or none for somebody who did not submit.
    Result<std::optional<Rational>, FileProblem> number_in(const SheetRow& row, std::size_t column) {
        const auto blank = [&](std::string_view text) {
            return text.empty() ||
                   (plan_.width > 1 && is_one_of(text, {"na", "n/a", "#n/a", "null", "(空)", "(跳过)"}));
        };
        const bool exact = !blank(cell(row, ColumnRole::Exact));
        const std::string_view text = exact ? cell(row, ColumnRole::Exact) : row.cell(column);
        if (blank(text)) return std::optional<Rational>{};

        if (text.starts_with('=') && preview_.sheet)
            return bad_row(
                row.line,
                Phrase(
                    "The formula “{0}” was saved without its value. Open the file in a spreadsheet, and save it again.",
                    printable(text)));
        const auto parsed = exact && text.size() <= max_exact_length ? Rational::parse(text) : std::nullopt;
        const Result<Rational> value = parsed ? Result<Rational>{*parsed} : read_cell(text);
        const auto refusal = value ? check_number(*value, settings_.inclusive) : value.error();
        if (refusal) {
            const Kind kind = value && (*value == 0 || *value == 100) ? Kind::ZeroOrHundred : Kind::BadRow;
            return bad_row(row.line, Phrase("“{0}”: {1}", printable(text), explain(*refusal)), kind);
        }
        const bool comma = text.find(',') != std::string_view::npos || text.find("，") != std::string_view::npos;
        if (comma && plan_.delimiter.empty() && !std::exchange(comma_noted_, true)) {
            file_.notes.push_back({Phrase("Commas were read as decimal commas: “{0}” on line {1} is {2}.",
                                          printable(text), row.line, value->text()),
                                   plan_.if_split});
        }
        return std::optional{*value};
    }

    void take(const SheetRow& row) {
        if (problem_) return;
        if (auto problem = plan_.origin == Origin::AiEdu ? take_history(row) : take_table_row(row))
            refuse(*std::move(problem));
        if (const auto limit = games_.past_limits()) refuse({.message = *limit});
    }

    std::string game_label(const SheetRow& row, const NumberColumn& number) const {
        std::string label = settings_.tables == TablesAre::Games && plan_.games.empty() ? std::to_string(table_) : "";
        for (const std::size_t column : plan_.games)
            label.append(column == plan_.games.front() ? "" : " · ").append(row.cell(column));
        return number.group ? label.append(" · ").append(row.cell(*number.group)) : label;
    }

    ReadNumber details_in(const SheetRow& row) const {
        const std::string_view name = cell(row, ColumnRole::Player);
        ReadNumber read{.line = row.line,
                        .name = unguarded(name.empty() ? row.cell(plan_.spare_name) : name),
                        .is_bot = is_one_of(cell(row, ColumnRole::IsBot), {"1", "1.0", "true", "yes"}),
                        .golden_point = cell(row, ColumnRole::GoldenPoint)};
        // In an export, the identity is `player_id`.
        const auto id = plan_.has(ColumnRole::Exact) ? read_whole(cell(row, ColumnRole::Identity)) : std::nullopt;
        if (id && std::in_range<std::uint32_t>(*id)) read.exported_id = PlayerId{static_cast<std::uint32_t>(*id)};
        if (const auto time = cell(row, ColumnRole::SubmittedAt); !time.empty())
            read.submitted_at = parse_iso8601(time);
        if (const auto response = read_whole(cell(row, ColumnRole::Response))) read.response = Millis{*response};
        return read;
    }

    std::optional<std::int64_t> round_in(const SheetRow& row) {
        if (!plan_.has(ColumnRole::Round)) return settings_.tables == TablesAre::Rounds ? table_ : 1;
        const std::string_view written = cell(row, ColumnRole::Round);
        if (!plan_.rounds_have_names || written.empty()) return read_round(written);
        return named_rounds_.try_emplace(std::string{written}, std::ssize(named_rounds_) + 1).first->second;
    }

    std::optional<FileProblem> take_table_row(const SheetRow& row) {
        if (auto problem = check_shape(row)) return problem;
        const auto round = round_in(row);
        // z-Tree numbers its trial periods up to 0.
        if (round && *round < 1 && plan_.origin == Origin::ZTree) {
            if (!std::exchange(trials_noted_, true)) note(Phrase("The trial periods, before period 1, were left out."));
            return std::nullopt;
        }
        if (!round || *round < 1 || *round > games::max_rounds)
            return bad_row(row.line, Phrase("“{0}”: {1}", printable(cell(row, ColumnRole::Round)),
                                            Phrase("A round is a whole number from 1 to 1,000,000.")));
        const auto slot = cell(row, ColumnRole::Slot).empty() ? 1 : read_whole(cell(row, ColumnRole::Slot));
        if (!slot || *slot < 1 || *slot > 2)
            return bad_row(row.line,
                           Phrase("“{0}”: {1}", printable(cell(row, ColumnRole::Slot)), Phrase("A slot is 1 or 2.")));

        ReadNumber read = details_in(row);
        read.slot = static_cast<int>(*slot);
        std::optional<FileProblem> problem;
        for (const NumberColumn& column : plan_.numbers) {
            const auto number = number_in(row, column.column);
            if (!number && !problem) problem = number.error();
            // A bad number still takes its place in the order, so that later rows are not given to the wrong players.
            if (!number && (plan_.has(ColumnRole::Player) || !(plan_.has(ColumnRole::Round) || column.round > 0)))
                continue;
            const std::string game = game_label(row, column);
            read.game = game;
            // With a column for each round, a further table has further rounds.
            const auto before = (*round - 1) * std::ssize(plan_.numbers);
            read.round = static_cast<int>(
                column.round > 0 ? std::min<std::int64_t>(before + column.round, games::max_rounds) : *round);
            read.number = number ? *number : std::nullopt;
            if (number) ++(read.number ? number_count_ : blank_count_);
            const std::size_t order = games_.add(read);
            if (&column == &plan_.numbers.front()) splits_.add(order, row);
        }
        return problem;
    }

    // One number that is 0 voids both of a player's.
    std::optional<FileProblem> take_history(const SheetRow& row) {
        if (++history_rounds_ > games::max_rounds)
            return FileProblem{.message = Phrase("A round is a whole number from 1 to 1,000,000.")};
        if (used_width(row) != plan_.width)
            return bad_row(row.line,
                           Phrase("The row has {0} cells, but the first line says {1}.", used_width(row), plan_.width));
        std::optional<FileProblem> problem;
        for (std::size_t first = 1; first < plan_.width; first += 2) {
            const auto is_zero = [&](std::size_t column) { return read_whole(row.cell(column)) == 0; };
            std::array<std::optional<Rational>, 2> pair;
            for (std::size_t i = 0; i < 2 && !is_zero(first) && !is_zero(first + 1); ++i) {
                const auto number = number_in(row, first + i);
                if (number) pair[i] = *number;
                if (!number && !problem) problem = number.error();
            }
            if (!pair[0] || !pair[1]) pair = {};
            number_count_ += pair[0] ? 2 : 0;
            for (const int slot : {1, 2})
                games_.add({.round = history_rounds_,
                            .slot = slot,
                            .line = row.line,
                            .number = pair[slot == 2 ? 1 : 0],
                            .golden_point = row.cell(0)});
        }
        return problem;
    }

    SheetPlan plan_;
    const FilePreview& preview_;
    const FileSettings& settings_;
    NumberFile file_;
    GameCollector games_;
    SplitColumns splits_{plan_};
    std::optional<FileProblem> problem_;   // which ends the reading
    std::optional<FileProblem> question_;  // about summary rows
    std::map<std::string, std::int64_t> named_rounds_;
    int table_ = 1;
    int number_count_ = 0;
    int blank_count_ = 0;
    int history_rounds_ = 0;
    bool comma_noted_ = false;
    bool trials_noted_ = false;
};

// Fills in `preview` as far as it gets.
Result<NumberFile, FileProblem> read_with_preview(std::string bytes, const FileSettings& settings,
                                                  FilePreview& preview) {
    auto source = read_source(std::move(bytes), settings, preview);
    if (!source) return source.error();
    const bool is_chosen = settings.column || !settings.round_columns.empty();
    auto history = is_chosen ? std::nullopt : recognise_history(source->text, source->delimiter);
    PlannedSheet planned = history ? PlannedSheet{history->plan, std::nullopt, preview_of(*history)}
                                   : plan_sheet(source->text, source->delimiter, source->origin, settings);
    preview.columns = std::move(planned.preview.columns);
    preview.rows = std::move(planned.preview.rows);
    preview.roles = std::move(planned.preview.roles);
    preview.is_fixed = planned.preview.is_fixed;
    preview.is_guessed = planned.preview.is_guessed;
    if (planned.problem) return *planned.problem;

    auto file = FileScorer{std::move(planned.plan), preview, settings}.read(std::move(source->text));
    if (file && history && history->rounds != file->games.front().round_count)
        file->notes.push_back({Phrase("The first line says that there are {0} rounds, but {1} were read.",
                                      history->rounds, file->games.front().round_count)});
    return file;
}

}  // namespace

Result<NumberFile, FileProblem> read_number_file(std::string bytes, const FileSettings& settings) {
    const auto preview = std::make_shared<FilePreview>();
    auto file = read_with_preview(std::move(bytes), settings, *preview);
    if (file) {
        file->preview = preview;
        return file;
    }
    FileProblem problem = file.error();
    problem.preview = preview;
    return problem;
}

}  // namespace goldstone::golden
