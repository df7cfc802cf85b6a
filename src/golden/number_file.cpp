#include "golden/number_file.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "core/encoding.h"
#include "core/text.h"
#include "golden/number.h"
#include "golden/sheet_plan.h"

namespace goldstone::golden {
namespace {

using Kind = FileProblem::Kind;

constexpr std::size_t max_listed_problems = 20;
constexpr std::size_t max_file_name_length = 200;
constexpr std::size_t max_games = 100'000;
constexpr int rows_between_reports = 4096;
// A number that was typed in 64 characters takes up to about 430 as a fraction.
constexpr std::size_t max_exact_length = 1000;

struct Submission {
    Entry entry;
    std::array<int, 2> lines{};  // where each slot was read, or 0
};

struct RoundDraft {
    std::vector<Submission> submissions;
    std::unordered_map<PlayerId, std::size_t> places;
    std::array<int, 2> unnamed{};  // rows seen for each slot, where players go by their order
    std::optional<double> stated_golden_point;
};

struct GameDraft {
    Archive archive;
    std::map<int, RoundDraft> rounds;
};

FileProblem bad_row(int line, const Phrase& cause, Kind kind = Kind::BadRow) {
    return {kind, Phrase("Line {0}: {1}", line, cause), line};
}

// 3, also as 3.0, which is how pandas writes whole numbers in a column with gaps.
std::optional<std::int64_t> read_whole(std::string_view cell) {
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), whole);
    if (error == std::errc{} && end == cell.data() + cell.size()) return whole;
    const auto value = read_cell(cell);
    if (!value || value->denominator() != 1 || value->abs() > 1'000'000'000'000) return std::nullopt;
    return std::llround(value->to_double());
}

// Also "Round 3" and "第3轮".
std::optional<std::int64_t> read_round(std::string_view cell) {
    if (const auto whole = read_whole(cell)) return whole;
    const auto first = cell.find_first_of("0123456789");
    if (first == std::string_view::npos) return std::nullopt;
    if (first == 0 && !cell.ends_with("轮")) return std::nullopt;
    if (first == 1 && (cell.front() == '-' || cell.front() == '.')) return std::nullopt;
    return read_whole(cell.substr(first, cell.find_last_of("0123456789") + 1 - first));
}

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
    const auto same_letter = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; };
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return std::ranges::equal(cell, word, same_letter); });
}

// A spreadsheet may have cut the file's figures to a few digits.
bool agree(double a, double b) { return std::abs(a - b) <= 1e-5 * std::abs(b); }

// The factor as somebody would have typed it: 2/3 rather than 0.666666666667.
std::optional<Rational> plain_factor(double factor) {
    if (!(factor > 1e-6 && factor <= 2 + 1e-9)) return std::nullopt;
    for (std::int64_t below = 1; below <= 1000; ++below) {
        const double above = factor * static_cast<double>(below);
        if (std::abs(above - std::round(above)) < 1e-9 * above) return Rational{std::llround(above)} / below;
    }
    return Rational{std::llround(factor * 1e12)} * Rational::power_of_ten(-12);
}

class Scorer {
public:
    Scorer(SheetPlan plan, const FileSettings& settings) : plan_{std::move(plan)}, settings_{settings} {
        file_.notes = plan_.notes;
    }

    Result<NumberFile, FileProblem> read(std::string_view text) && {
        SheetReader reader{text, plan_.delimiter};
        int rows = 0;
        for (SheetRow row; reader.read(row);) {
            if (++rows % rows_between_reports == 0) report(0.7 - 0.7 * reader.bytes_left() / text.size());
            if (row.line < plan_.first_line || row.cells == plan_.headings || passes_over_summary(row)) continue;
            auto problem = add(row);
            if (!problem) problem = std::exchange(replaced_, std::nullopt);
            if (!problem) continue;
            if (!settings_.skip_invalid || problem->kind == Kind::Unusable) return *problem;
            ++file_.skipped_count;
            if (file_.skipped.size() < max_listed_problems) file_.skipped.push_back(*problem);
        }
        if (games_.empty() || (number_count_ == 0 && !plan_.has(Field::Exact))) return nothing_to_score();
        if (blank_count_ > 0 && !plan_.has(Field::Exact)) {
            file_.notes.push_back({Phrase("Rows without a number, counted as not submitted: {0}.", blank_count_)});
        }
        number_games();
        for (GameDraft& game : games_) file_.games.push_back(score(game));
        report(1);
        return std::move(file_);
    }

private:
    void report(double fraction) const {
        if (settings_.progress) settings_.progress(fraction);
    }

    FileProblem nothing_to_score() const {
        if (file_.skipped.empty()) return {.message = Phrase("The file has no numbers in it.")};
        return {.message = Phrase("No row can be scored. {0}", file_.skipped.front().message)};
    }

    std::string_view cell(const SheetRow& row, Field field) const { return row.cell(plan_.column(field)); }

    // The line that a teacher adds under the numbers. In an export, Total can only be somebody's name.
    bool passes_over_summary(const SheetRow& row) {
        const auto sums_up = [](std::string_view label) {
            if (label.ends_with(':')) label.remove_suffix(1);
            return is_one_of(label, {"total", "totals", "grand total", "sum", "mean", "average", "median", "合计",
                                     "总计", "平均", "平均值", "平均数"});
        };
        if (plan_.has(Field::Exact) || plan_.width == 1) return false;
        if (!sums_up(row.cell(0)) && !sums_up(cell(row, Field::Player))) return false;
        if (file_.notes.size() < max_listed_problems) {
            file_.notes.push_back({Phrase("Line {0} was left out as a summary of the others.", row.line)});
        }
        return true;
    }

    std::optional<FileProblem> check_shape(const SheetRow& row) const {
        const std::size_t size = row.cells.size();
        if (size < plan_.width && plan_.has(Field::Exact) && size < plan_.usual_size) {
            return bad_row(row.line, Phrase("The row is cut short."));
        }
        if (size <= plan_.width) return std::nullopt;
        const bool spills = std::ranges::any_of(std::span{row.cells}.subspan(plan_.width),
                                                [](const std::string& extra) { return !extra.empty(); });
        // 23,5 before an empty last cell spills nothing, but is still one cell too many.
        const bool shifted = plan_.delimiter == "," && size > plan_.usual_size &&
                             plan_.column(Field::Number) < plan_.width - 1 &&
                             read_whole(row.cell(plan_.column(Field::Number) + 1));
        if (!spills && !shifted) return std::nullopt;
        return bad_row(row.line, Phrase("The row has more cells than there are columns. A number or a name with a "
                                        "separator in it needs double quotes round it."));
    }

    // None for somebody who did not submit.
    Result<std::optional<Rational>, FileProblem> number_in(const SheetRow& row) {
        const auto blank = [&](std::string_view text) {
            return text.empty() ||
                   (plan_.width > 1 && is_one_of(text, {"na", "n/a", "#n/a", "null", "(空)", "(跳过)"}));
        };
        const bool exact = !blank(cell(row, Field::Exact));
        const std::string_view text = cell(row, exact ? Field::Exact : Field::Number);
        if (blank(text)) return std::optional<Rational>{};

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

    std::optional<FileProblem> add(const SheetRow& row) {
        if (auto problem = check_shape(row)) return problem;
        const auto round = plan_.has(Field::Round) ? read_round(cell(row, Field::Round)) : 1;
        if (!round || *round < 1 || *round > max_rounds) {
            return bad_row(row.line, Phrase("“{0}”: {1}", printable(cell(row, Field::Round)),
                                            Phrase("A round is a whole number from 1 to 1,000,000.")));
        }
        const auto slot = cell(row, Field::Slot).empty() ? 1 : read_whole(cell(row, Field::Slot));
        if (!slot || *slot < 1 || *slot > 2) {
            return bad_row(row.line,
                           Phrase("“{0}”: {1}", printable(cell(row, Field::Slot)), Phrase("A slot is 1 or 2.")));
        }
        const auto number = number_in(row);
        if (!number) {
            // Whoever it was keeps their place, so that those after them are not taken for somebody else.
            if (!plan_.has(Field::Player) && plan_.has(Field::Round)) place(row, *round, *slot, std::nullopt);
            return number.error();
        }
        ++(*number ? number_count_ : blank_count_);
        place(row, *round, *slot, *number);
        if (names_.size() <= max_file_players && games_.size() <= max_games) return std::nullopt;
        return FileProblem{.message = Phrase("A file can have at most 1,000,000 players and 100,000 games.")};
    }

    void place(const SheetRow& row, std::int64_t round_number, std::int64_t slot,
               const std::optional<Rational>& number) {
        GameDraft& game = game_of(cell(row, Field::Game));
        RoundDraft& round = game.rounds[static_cast<int>(round_number)];
        const auto index = static_cast<std::size_t>(slot - 1);
        const std::string_view name = unguarded(cell(row, Field::Player));
        const std::optional<PlayerId> named = name.empty() ? std::nullopt : named_player(name);
        const PlayerId player = named ? *named : unnamed_player(++round.unnamed[index]);
        if (!game.archive.players.contains(player)) {
            game.archive.players[player] = {
                named ? printable(name, max_file_name_length) : names_[number_of(player) - 1],
                is_one_of(cell(row, Field::IsBot), {"1", "1.0", "true", "yes"})};
        }
        game.archive.options.numbers = std::max(game.archive.options.numbers, static_cast<int>(slot));
        if (round.submissions.empty()) {
            if (const auto stated = read_cell(cell(row, Field::GoldenPoint)))
                round.stated_golden_point = stated->to_double();
        }

        const auto [found, is_new] = round.places.try_emplace(player, round.submissions.size());
        if (is_new) round.submissions.push_back({.entry = {.player = player}});
        if (!number) return;
        auto& [entry, lines] = round.submissions[found->second];
        const auto at = entry.numbers.begin() + (index == 1 && lines[0] != 0 ? 1 : 0);
        if (lines[index] == 0) {
            entry.numbers.insert(at, *number);
        } else {
            *at = *number;
            replaced_ = bad_row(lines[index], Phrase("{0} has another number for the same round on line {1}.",
                                                     printable(name), row.line));
        }
        lines[index] = row.line;
        if (const auto time = cell(row, Field::SubmittedAt); !time.empty()) entry.submitted_at = parse_iso8601(time);
        if (const auto response = read_whole(cell(row, Field::Response))) entry.response = Millis{*response};
    }

    GameDraft& game_of(std::string_view label) {
        const auto [found, is_new] = game_places_.try_emplace(std::string{label}, games_.size());
        if (is_new) games_.push_back({.archive = {.title = printable(label, max_title_length)}});
        return games_[found->second];
    }

    PlayerId new_player(std::string name) {
        names_.push_back(std::move(name));
        return PlayerId{static_cast<std::uint32_t>(names_.size())};
    }

    PlayerId unnamed_player(int order) {
        const auto index = static_cast<std::size_t>(order - 1);
        if (index == unnamed_.size()) unnamed_.push_back(new_player("Player " + std::to_string(order)));
        return unnamed_[index];
    }

    // As in a live game, names that differ only in case or width are one person. Folding is slow, so once a spelling.
    // It is the name as it will be shown that counts, or an export would not read back as the same people.
    std::optional<PlayerId> named_player(std::string_view name) {
        const auto [spelling, is_new] = by_spelling_.try_emplace(std::string{name});
        if (!is_new) return spelling->second;
        const std::string shown = printable(name, max_file_name_length);
        if (shown.empty()) return std::nullopt;
        const auto [folded, is_unknown] = by_folded_name_.try_emplace(fold(shown));
        if (is_unknown) folded->second = new_player({});
        return spelling->second = folded->second;
    }

    // A file may have both a row without a name and somebody called Player 1.
    void tell_unnamed_apart(Archive& game) const {
        if (unnamed_.empty() || by_folded_name_.empty()) return;
        for (auto& [id, player] : game.players) {
            if (names_[number_of(id) - 1].empty()) continue;
            while (by_folded_name_.contains(fold(player.name))) player.name += '*';
        }
    }

    // Games keep their numbers if all of them have one of their own. Otherwise their labels become titles.
    void number_games() {
        std::map<std::int64_t, Archive*> numbered;
        std::uint32_t count = 0;
        for (GameDraft& game : games_) {
            game.archive.id = GameId{++count};
            const auto id = read_whole(game.archive.title);
            if (id && *id >= 1 && *id <= std::numeric_limits<std::uint32_t>::max()) numbered[*id] = &game.archive;
        }
        if (numbered.size() < games_.size()) return;
        for (const auto& [id, archive] : numbered) {
            archive->id = GameId{static_cast<std::uint32_t>(id)};
            archive->title.clear();
        }
    }

    Archive score(GameDraft& game) {
        tell_unnamed_apart(game.archive);
        Options& options = game.archive.options;
        options.factor = settings_.factor;
        options.inclusive = settings_.inclusive;
        options.rounds = static_cast<int>(game.rounds.size());
        options.seconds = options.break_seconds = 0;
        options.min_players = 2;

        std::unordered_map<PlayerId, std::int64_t> totals;
        std::vector<Round> rounds;
        std::vector<double> ratios;  // of the file's golden points to ours
        for (auto& [number, draft] : game.rounds) {
            std::vector<Entry> entries;
            for (Submission& submission : draft.submissions) {
                submission.entry.total = totals[submission.entry.player];
                entries.push_back(std::move(submission.entry));
            }
            const Round& round = rounds.emplace_back(score_round(number, entries, options.factor, options.numbers));
            for (const Line& line : round.lines) totals[line.player] = line.total;
            const double ours = round.golden_point ? round.golden_point->to_double() : 0;
            if (draft.stated_golden_point && ours > 1e-305) ratios.push_back(*draft.stated_golden_point / ours);
            scored_count_ += entries.size();
            report(std::min(1.0, 0.7 + 0.3 * static_cast<double>(scored_count_) / (number_count_ + blank_count_)));
            draft = {};
        }
        compare_golden_points(game.archive.id, ratios);
        game.archive.hold(std::move(rounds));
        return std::move(game.archive);
    }

    void compare_golden_points(GameId game, const std::vector<double>& ratios) {
        const auto all_are = [&](double expected) {
            return std::ranges::all_of(ratios, [&](double ratio) { return agree(ratio, expected); });
        };
        if (all_are(1)) return;
        const auto factor = all_are(ratios[0]) ? plain_factor(ratios[0] * settings_.factor.to_double()) : std::nullopt;
        const std::string used = settings_.factor.text();
        file_.notes.push_back(
            {.message = factor
                            ? Phrase("Game {0} was scored with the factor {1}, but the file's golden points fit {2}.",
                                     number_of(game), used, factor->text())
                            : Phrase("Game {0} was scored with the factor {1}, and the file's golden points fit no "
                                     "single factor. Rows may have been changed or left out.",
                                     number_of(game), used),
             .factor = factor});
    }

    SheetPlan plan_;
    const FileSettings& settings_;
    NumberFile file_;
    std::vector<GameDraft> games_;
    std::unordered_map<std::string, std::size_t> game_places_;
    std::vector<std::string> names_;  // by PlayerId, for those whom the file does not name
    std::vector<PlayerId> unnamed_;
    std::unordered_map<std::string, std::optional<PlayerId>> by_spelling_;
    std::unordered_map<std::string, PlayerId> by_folded_name_;
    std::optional<FileProblem> replaced_;  // about an earlier row, whose number the latest row took the place of
    int number_count_ = 0;
    int blank_count_ = 0;
    std::size_t scored_count_ = 0;
    bool comma_noted_ = false;
};

}  // namespace

Result<NumberFile, FileProblem> read_number_file(std::string bytes, const FileSettings& settings) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return FileProblem{.message = Phrase("This is a workbook or an archive. Save the sheet as CSV and open that.")};
    }
    const auto text = decode_text(std::move(bytes));
    if (!text) return FileProblem{.message = Phrase("This is not a text file. Save the numbers as CSV and open that.")};
    auto plan = plan_sheet(*text, settings.column);
    if (!plan) return plan.error();
    return Scorer{*std::move(plan), settings}.read(*text);
}

}  // namespace goldstone::golden
