#include "games/golden/files/summary_rows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "games/golden/files/cells.h"
#include "games/golden/files/headings.h"
#include "games/golden/summary.h"

namespace goldstone::golden {
namespace {

constexpr std::size_t most_summary_rows = 10;
constexpr std::size_t least_summarised = 3;
// After a row called Average, more rows than this are late players.
constexpr std::size_t most_unexplained = 3;

constexpr double weak_evidence = 0.5;
constexpr double evidence_to_ask = 1;
constexpr double evidence_to_leave_out = 2;

// A number with as many decimals as the file shows.
struct ShownNumber {
    double value = 0;
    int decimals = 0;

    bool shows(double exact) const {
        const double unit = std::max(std::pow(10.0, -decimals), 1e-12 * value);
        const bool is_cut = decimals > 0 && exact >= value && exact - value < unit;
        return is_cut || std::abs(exact - value) <= unit * 0.5001;
    }
    int significant_digits() const {
        return value > 0 ? decimals + static_cast<int>(std::floor(std::log10(value))) + 1 : 0;
    }
};

std::optional<ShownNumber> shown_number(std::string_view cell) {
    const auto number = read_cell(cell);
    if (!number || !std::isfinite(number->to_double())) return std::nullopt;
    const auto point = cell.find_first_of(".,");
    const std::size_t decimals = point == std::string_view::npos ? 0 : cell.size() - point - 1;
    // A fraction or a power of ten is exact.
    if (cell.find_first_of("/eE") != std::string_view::npos) return ShownNumber{number->to_double(), 400};
    return ShownNumber{number->to_double(), static_cast<int>(decimals)};
}

bool is_summary_label(std::string_view label) {
    if (label.ends_with(':')) label.remove_suffix(1);
    return is_one_of(label, {"total", "totals", "grand total", "sum", "mean", "average", "median", "合计", "总计",
                             "平均", "平均值", "平均数", "golden point", "黄金点"});
}

double closest_to(double target, std::span<const double> values) {
    return std::ranges::min(values, {}, [&](double value) { return std::abs(value - target); });
}

constexpr std::size_t plain_statistic_count = 5;

// Those statistics that a player's number may well equal: the count, the least, the most, the median and the winner's.
std::array<double, plain_statistic_count> plain_statistics(std::vector<double> values, double target) {
    std::ranges::sort(values);
    return {static_cast<double>(values.size()), values.front(), values.back(), quantile(values, 0.5),
            closest_to(target, values)};
}

// All that a summary may report besides the mean and the target.
std::vector<double> other_statistics(std::vector<double> values, double sum, std::span<const double> factors) {
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const double mean = sum / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    std::vector<double> found{sum,
                              count,
                              values.front(),
                              values.back(),
                              quantile(values, 0.5),
                              std::sqrt(squares / count),
                              std::sqrt(squares / (count - 1)),
                              squares / count,
                              squares / (count - 1)};
    for (const double factor : factors) {
        const double closest = closest_to(factor * mean, values);
        found.insert(found.end(), {factor, factor * mean, closest, std::abs(closest - factor * mean)});
    }
    return found;
}

}  // namespace

// An export, or another program's file, has no summary, and Total in it can only be a name.
SummaryRows::SummaryRows(const SheetPlan& plan, const FileSettings& settings, Handlers handlers)
    : plan_{plan},
      settings_{settings},
      factors_{1, settings.factor.to_double(), 2.0 / 3, 0.618},
      infers_{!plan.has(ColumnRole::Exact) && plan.origin == Origin::Other},
      handlers_{std::move(handlers)},
      above_(plan.numbers.size()) {}

bool SummaryRows::is_labelled(const SheetRow& row) const {
    if (plan_.width == 1) return false;
    const std::string_view name = row.cell(plan_.column(ColumnRole::Player));
    return is_summary_label(row.cell(0)) || is_summary_label(name) || summary_names_.contains(name);
}

void SummaryRows::leave_out(const SheetRow& row) {
    if (const std::string_view name = row.cell(plan_.column(ColumnRole::Player));
        !name.empty() && !handlers_.has_played(name))
        summary_names_.emplace(name);
    handlers_.leave_out(row);
}

// A row that names no round or game stays in the one before it.
bool SummaryRows::starts_round(const SheetRow& row) {
    const std::string_view round = row.cell(plan_.column(ColumnRole::Round));
    std::string key{round};
    for (const std::size_t column : plan_.games) key.append("\n").append(row.cell(column));
    if (key == round_key_ || key.find_first_not_of('\n') == std::string::npos) return false;
    if (plan_.has(ColumnRole::Round) && (plan_.rounds_have_names ? round.empty() : !read_round(round))) return false;
    round_key_ = std::move(key);
    return true;
}

void SummaryRows::add(SheetRow row) {
    if (std::ranges::count(settings_.summary_lines, row.line) > 0) {
        last_line_ = last_line_ > 0 ? row.line : 0;
        return leave_out(row);
    }
    if (!infers_) return handlers_.keep(row);
    const bool is_player = std::ranges::count(settings_.player_lines, row.line) > 0;
    const bool labelled = !is_player && is_labelled(row);
    if (!labelled && starts_round(row)) end_round();
    const bool after_gap = last_line_ > 0 && row.line > last_line_ + 1;
    const bool is_apart = (after_gap && gaps_ == 0) || (last_line_ > 0 && row.filled() < least_filled_);
    gaps_ += after_gap ? 1 : 0;
    last_line_ = row.line;
    least_filled_ = std::min(least_filled_, row.filled());
    held_.push_back({std::move(row), labelled, is_player, is_apart});
    if (!std::exchange(has_begun_, true) && !labelled && !is_player) first_row_ = held_.back();
    if (held_.size() > most_summary_rows) pass_on_first();
}

void SummaryRows::pass_on_first() {
    const HeldRow& first = held_.front();
    // Nobody adds a summary by hand to more numbers than this, and keeping them would take too much memory.
    constexpr std::size_t most_summarised = 1'000'000;
    for (std::size_t i = 0;
         i < above_.size() && !first.is_labelled && above_[i].values.size() * above_.size() < most_summarised; ++i) {
        const auto number = read_cell(first.row.cell(plan_.numbers[i].column));
        if (!number) continue;
        above_[i].sum += above_[i].values.emplace_back(number->to_double());
    }
    first.is_labelled ? handlers_.leave_out(first.row) : handlers_.keep(first.row);
    held_.pop_front();
}

double SummaryRows::evidence_in(const HeldRow& held) const {
    if (held.is_player) return 0;
    const std::string_view name = held.row.cell(plan_.column(ColumnRole::Player));
    double evidence = 0;
    for (std::size_t i = 0; i < above_.size(); ++i) {
        const std::vector<double>& values = above_[i].values;
        const auto number =
            values.size() < least_summarised ? std::nullopt : shown_number(held.row.cell(plan_.numbers[i].column));
        if (!number) continue;
        const double mean = above_[i].sum / static_cast<double>(values.size());
        const auto factor = std::ranges::find_if(factors_, [&](double each) { return number->shows(each * mean); });
        // Players do choose alike, so a number that somebody else has shows nothing.
        if (factor == factors_.end() || std::ranges::count(values, number->value) > 0) continue;
        const bool is_exact_target = *factor != 1 && std::abs(*factor * mean - number->value) < 1e-9;
        const int digits = number->decimals > 0 ? number->significant_digits() : 0;
        evidence += digits >= 4                      ? evidence_to_leave_out
                    : digits == 3 || is_exact_target ? evidence_to_ask
                                                     : weak_evidence;
    }
    if (evidence == 0 || (!name.empty() && handlers_.has_played(name))) return 0;
    const bool says_so = mentions(name, {"average", "mean", "平均", "/", "%", "×"});
    // With no names and many rounds, a player's row can be told from a summary only by where it stands.
    if (name.empty() && !held.is_apart && !plan_.has(ColumnRole::Player) &&
        (plan_.has(ColumnRole::Round) || !plan_.games.empty()))
        return 0;
    return evidence + (held.is_apart ? evidence_to_ask : 0) + (says_so ? evidence_to_leave_out : 0);
}

bool SummaryRows::follows_from_above(std::size_t held) const {
    for (std::size_t i = 0; i < above_.size(); ++i) {
        const auto number = shown_number(held_[held].row.cell(plan_.numbers[i].column));
        if (!number) continue;
        if (above_[i].values.size() < 2) return false;
        std::vector<double> known = other_statistics(above_[i].values, above_[i].sum, factors_);
        // A target may have been worked out from a mean that was rounded.
        for (std::size_t earlier = 0; earlier < held; ++earlier) {
            const auto mean = shown_number(held_[earlier].row.cell(plan_.numbers[i].column));
            for (const double factor : factors_) known.push_back(mean ? factor * mean->value : -1);
        }
        if (std::ranges::none_of(known, [&](double each) { return number->shows(each); })) return false;
    }
    return true;
}

double SummaryRows::evidence() const {
    double sum = held_.front().is_labelled ? evidence_to_leave_out : evidence_in(held_.front());
    if (sum == 0) return evidence_of_statistics();
    const bool is_sure = sum >= evidence_to_leave_out;
    std::size_t unexplained = 0;
    for (std::size_t i = 1; i < held_.size(); ++i) {
        const std::string_view name = held_[i].row.cell(plan_.column(ColumnRole::Player));
        if (held_[i].is_player || (!name.empty() && handlers_.has_played(name))) return 0;
        // A row called Average says nothing of the row before it, unless its number leaves that row out.
        if (is_sure && held_[i].is_labelled) continue;
        const double own = evidence_in(held_[i]);
        sum += own;
        // A bare number that happens to be one of many statistics, or no number at all, proves little by itself.
        const bool is_trusted = own > 0 || sum >= evidence_to_leave_out;
        unexplained += is_trusted && follows_from_above(i) ? 0 : 1;
    }
    if (unexplained == 0) return sum;
    return sum >= evidence_to_leave_out && unexplained <= most_unexplained ? evidence_to_ask : 0;
}

// One such row may be chance, but not three unlike ones, nor one that stands apart.
double SummaryRows::evidence_of_statistics() const {
    constexpr double evidence_of_each = 0.4;
    if (above_.empty() || above_[0].values.size() <= least_summarised || !plan_.has(ColumnRole::Player)) return 0;
    // Each row must show another of them, and working them out sorts the whole round.
    if (held_.size() > plain_statistic_count) return 0;
    const std::vector<double>& values = above_[0].values;
    auto unused = plain_statistics(values, factors_[1] * above_[0].sum / static_cast<double>(values.size()));
    for (const HeldRow& held : held_) {
        const auto number = shown_number(held.row.cell(plan_.numbers[0].column));
        const auto found = std::ranges::find(unused, number ? number->value : -2);
        if (found == unused.end() || held.is_player ||
            handlers_.has_played(held.row.cell(plan_.column(ColumnRole::Player))))
            return 0;
        *found = -1;
    }
    const double evidence = evidence_of_each * static_cast<double>(held_.size());
    return held_.front().is_apart ? evidence_to_ask : std::min(evidence, evidence_to_ask);
}

// A summary may also stand above the players.
void SummaryRows::check_first_row() {
    const auto first = std::exchange(first_row_, std::nullopt);
    if (!first || above_.empty() || above_[0].values.size() <= least_summarised) return;
    const auto number = shown_number(first->row.cell(plan_.numbers[0].column));
    if (!number || number->decimals == 0 || number->significant_digits() < 4 ||
        std::ranges::count(above_[0].values, number->value) != 1)
        return;
    const double mean = (above_[0].sum - number->value) / static_cast<double>(above_[0].values.size() - 1);
    if (std::ranges::any_of(factors_, [&](double factor) { return number->shows(factor * mean); }))
        handlers_.ask({first->row});
}

void SummaryRows::end_round() {
    while (!held_.empty()) {
        const double found = evidence();
        if (found >= evidence_to_leave_out) {
            for (const HeldRow& held : held_) leave_out(held.row);
            held_.clear();
            break;
        }
        if (found >= evidence_to_ask) {
            std::vector<SheetRow> rows(held_.size());
            std::ranges::transform(held_, rows.begin(), &HeldRow::row);
            handlers_.ask(std::move(rows));
        }
        if (found > 0 && found < evidence_to_ask) handlers_.doubt(held_.front().row);
        pass_on_first();
    }
    check_first_row();
    above_.assign(above_.size(), {});
    last_line_ = gaps_ = 0;
    least_filled_ = std::string::npos;
}

}  // namespace goldstone::golden
