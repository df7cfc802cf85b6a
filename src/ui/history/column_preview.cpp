#include "ui/history/column_preview.h"

#include <algorithm>
#include <numeric>

#include "games/golden/column_roles.h"
#include "ui/files/encoding_choice.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

using golden::ColumnUse;
using golden::FilePreview;
using golden::FileSettings;

constexpr float least_column_width = 150;
constexpr float most_column_width = 240;
constexpr float preview_row_height = 26;

bool is_in_question(const golden::FileProblem* problem, std::size_t column) {
    return problem != nullptr &&
           std::ranges::count(problem->columns, static_cast<int>(column) + 1, &golden::ColumnChoice::position) > 0;
}

// oTree's headings, such as app.2.player.guess, differ at their ends, so a long one loses its start.
void draw_heading(Rect place, const std::string& heading, const TextStyle& style) {
    std::string shown = heading;
    for (auto dot = heading.find('.'); dot != std::string::npos && text_width(shown, style) > place.w;
         dot = heading.find('.', dot + 1)) {
        if (heading.find(' ') == std::string::npos) shown = "…" + heading.substr(dot + 1);
    }
    text(place, shown, style);
    if (shown != heading) tooltip(place, heading);
}

// The labels are in the order of ColumnUse, and the last is for one more round.
std::optional<FileSettings> choose_role(Rect place, const FilePreview& preview, std::size_t column,
                                        const FileSettings& settings) {
    const ColumnUse use = preview.columns[column].use;
    Labels labels{tr("Not used"), tr("Number"), tr("Player"), tr("Round"), tr("Game"), tr("Number, one more round")};
    const std::size_t more_rounds = labels.size() - 1;
    auto chosen = static_cast<std::size_t>(use);
    if (use > ColumnUse::Game) {
        chosen = labels.size();
        labels.push_back(use == ColumnUse::Slot ? tr("First or second") : tr("Detail"));
    }
    if (!dropdown(id_of("file.role", column + 1), place, labels, chosen, !preview.is_fixed) || chosen > more_rounds)
        return std::nullopt;
    return with_role(settings, preview, column,
                     chosen == more_rounds ? ColumnUse::Number : static_cast<ColumnUse>(chosen), chosen == more_rounds);
}

std::optional<FileSettings> choose_source(Rect& row, const FilePreview& preview, const FileSettings& settings) {
    FileSettings wanted = settings;
    if (preview.sheets.size() > 1) {
        text_piece(row, tr("Sheet"), type::caption);
        Labels labels = preview.sheets;
        if (!preview.sheet) labels.push_back(tr("Choose…"));
        std::size_t chosen = preview.sheet.value_or(labels.size() - 1);
        if (!dropdown("file.sheet", row.cut_left(200, space::gap), labels, chosen) || chosen == preview.sheets.size())
            return std::nullopt;
        return FileSettings{
            .factor = settings.factor, .inclusive = settings.inclusive, .sheet = "#" + std::to_string(chosen + 1)};
    }
    if (preview.encoding.empty()) return std::nullopt;
    text_piece(row, preview.encoding_assumed ? tr("Encoding, assumed") : tr("Encoding"),
               type::caption.in(preview.encoding_assumed ? colour::gold : colour::muted));
    const auto encoding = choose_encoding("file.encoding", row.cut_left(180, space::gap), preview.encoding);
    wanted.encoding = encoding.value_or("");
    return encoding ? std::optional{wanted} : std::nullopt;
}

}  // namespace

// If the columns do not all fit, those that matter come first.
void ColumnPreview::order_columns(const FilePreview& preview, const golden::FileProblem* problem, std::size_t fitting) {
    order_.resize(preview.columns.size());
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    page_ = 0;
    if (order_.size() <= fitting) return;
    std::ranges::stable_sort(order_, {}, [&](std::size_t column) {
        const ColumnUse use = preview.columns[column].use;
        return is_in_question(problem, column) ? 0 : use == ColumnUse::Unused ? 3 : use == ColumnUse::Detail ? 2 : 1;
    });
}

std::optional<FileSettings> ColumnPreview::draw(Rect area, const FilePreview& preview, const FileSettings& settings,
                                                const golden::FileProblem* problem) {
    const auto fitting = std::max<std::size_t>(static_cast<std::size_t>(area.w / least_column_width), 1);
    if (order_.size() != preview.columns.size()) order_columns(preview, problem, fitting);
    const std::size_t pages = (order_.size() + fitting - 1) / fitting;
    page_ = std::min(page_, std::max<std::size_t>(pages, 1) - 1);
    Rect tools = area.cut_top(height::compact, space::medium);
    std::optional<FileSettings> wanted = choose_source(tools, preview, settings);
    if (pages > 1) {
        pager("file.page", tools.cut_right(pager_width, space::small), page_, pages);
        text(tools, tr("{0} columns", order_.size()), type::caption.right());
    }

    const auto shown =
        std::span{order_}.subspan(page_ * fitting).first(std::min(fitting, order_.size() - page_ * fitting));
    const float width =
        std::min(area.w / static_cast<float>(std::clamp<std::size_t>(order_.size(), 1, fitting)), most_column_width);
    for (const std::size_t column : shown) {
        Rect place = area.cut_left(width).inset(space::tight, 0);
        const auto& [choice, use] = preview.columns[column];
        if (use != ColumnUse::Unused) fill(place, colour::raised, radius::control);
        if (is_in_question(problem, column)) outline(place.inset(-2), colour::gold, radius::control, 1.5F);
        if (auto changed = choose_role(place.cut_top(height::compact, space::tight), preview, column, settings))
            wanted = std::move(changed);

        place = place.inset(space::medium, 0);
        const Rect heading = place.cut_top(preview_row_height);
        const bool picks = problem != nullptr && problem->kind == golden::FileProblem::Kind::ChooseColumn;
        if (picks && interact(id_of("file.heading", column + 1), heading, {.keys = Keys::None}).clicked)
            wanted = with_role(settings, preview, column, ColumnUse::Number);
        const Colour ink = use == ColumnUse::Unused   ? colour::muted
                           : use == ColumnUse::Number ? colour::gold
                                                      : colour::text;
        draw_heading(heading, choice.heading.empty() ? tr("Column {0}", choice.position) : choice.heading,
                     type::small.strong().in(ink));
        const std::vector<SheetRow>& rows = problem != nullptr && !problem->rows.empty() ? problem->rows : preview.rows;
        for (auto row = rows.begin(); row != rows.end() && place.h >= preview_row_height; ++row)
            text(place.cut_top(preview_row_height), row->cell(column),
                 type::small.in(use == ColumnUse::Unused ? colour::muted : colour::text));
    }
    return wanted;
}

}  // namespace goldstone::ui
