#include "ui/history/analysis_view.h"

#include <algorithm>
#include <cmath>

#include "chart/golden_charts.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

using chart::number_text;

// Below this a page scrolls.
constexpr float shortest_page = 370;
constexpr float rank_width = 38;
constexpr float source_height = 28;
constexpr ListOptions table_look{.row_height = 36, .look = RowLook::Ruled};

// Charts are kept by their revision, which must differ from one game to the next.
std::uint64_t new_revision() {
    static std::uint64_t last = 0;
    return ++last;
}

// Lettering grows with the window, for a projector.
float chart_font() { return std::clamp(std::floor(screen().h / 56), type::tiny.size, 24.0F); }

// Gives a report's columns their widths. Those that have none here are left out.
std::vector<Column> columns_of(const report::Table& table, std::initializer_list<float> widths) {
    std::vector<Column> columns;
    std::size_t next = 0;
    for (const float width : widths) {
        const report::Table::Column& column = table.columns.at(next++);
        // Words that follow a number need more room than the gap between columns.
        if (!column.numeric && !columns.empty()) columns.push_back({"", 1});
        columns.push_back({tr(column.heading), width, column.numeric ? Align::Right : Align::Left});
    }
    return columns;
}

void draw_cells(const Table& table, const Row& row, const std::vector<Column>& columns,
                const std::vector<std::string>& cells, Colour colour = colour::text) {
    std::size_t next = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (!columns[i].title.empty()) table.cell(row, i, cells[next++], colour);
    }
}

void draw_figure(Rect area, const Phrase& name, const std::string& value, TextStyle style) {
    text(area.cut_top(height::line), tr(name), type::caption);
    TextStyle fit = fitted(value, area.w, style);
    fit.size = std::max(fit.size, type::body.size);
    text(area, value, fit);
}

void draw_footnote(Rect& area, const std::string& note) {
    const TextStyle style = type::small.muted();
    paragraph(area.cut_bottom(paragraph_height(note, area.w, style), space::medium), note, style);
}

void draw_ranking(Id id, Rect area, const Study& study, std::initializer_list<float> widths) {
    const std::span standings{study.analysis.standings};
    const auto columns = columns_of(report::standings_table(study.game, {}, language()), widths);
    const Table table{id, area, columns, standings.size(), table_look};
    for (const Row& row : table) {
        const report::Table one = report::standings_table(study.game, standings.subspan(row.index, 1), language());
        draw_cells(table, row, columns, one.rows.front(), standings[row.index].rank == 1 ? colour::gold : colour::text);
    }
}

// Wide enough for the top rows of a column, within a limit. What is longer shows on hover.
float column_width(const report::Table& table, std::size_t column, float most) {
    float width = text_width(tr(table.columns[column].heading), type::tiny) + space::small;
    for (const auto& row : std::span{table.rows}.first(std::min<std::size_t>(table.rows.size(), 100))) {
        width = std::max(width, text_width(row[column], type::small) + space::small);
    }
    return std::min(width, most);
}

float sources_height(std::size_t count) { return 64 + source_height * static_cast<float>(count); }

// Room for every bar and every source.
float published_height(const golden::Rational& factor) {
    if (factor == 1) return shortest_page;
    const std::size_t count = golden::comparable_results(factor).size();
    return sources_height(count) + 140 + 22 * static_cast<float>(count);
}

void draw_bars(Id id, Rect area, const chart::BarChart& bars) {
    const auto count = static_cast<float>(bars.rows.size());
    // Bars are as thick as their lettering allows, so a few of them fill a card by larger type.
    const float font = std::clamp(std::floor(area.h / count / 2.4F), type::tiny.size, std::floor(chart_font() * 1.5F));
    draw_chart(id, area.middle(count * font * 2.8F), bars, font);
}

}  // namespace

void analysis_bar(Rect& area, const Phrase& back, const Phrase& title, const golden::Archive* game,
                  const past::Intend& intend) {
    const ButtonOptions look{.look = Look::Gold, .icon = Icon::Save};
    const TopBar bar = top_bar(area, {.back = tr(back),
                                      .title = tr(title),
                                      .note = game ? report::facts_of(*game, language()) : "",
                                      .actions_width = button_width(tr("Export…"), look)});
    if (bar.back) intend(past::GoBack{});
    if (game && button("analysis.export", bar.actions, tr("Export…"), look)) intend(past::AskToExport{});
    area.cut_top(space::small);
    area.cut_bottom(space::gap);
    area = area.inset(space::gap, 0);
}

void AnalysisView::show(std::shared_ptr<const Study> study) {
    study_ = std::move(study);
    revision_ = new_revision();
    given_.reset();
    if (round_ >= study_->analysis.rounds.size()) round_ = 0;
}

std::optional<std::size_t> AnalysisView::wanted_round() const {
    if (page_ != Page::Round || !study_->analysis.opening || (given_ && given_index_ == round_)) return std::nullopt;
    return round_;
}

void AnalysisView::give_round(std::size_t index, Parsed<RoundStudy> round) {
    given_index_ = index;
    given_ = std::move(round);
    revision_ = new_revision();
}

void AnalysisView::go_to_round(std::size_t index) {
    round_ = index;
    page_ = Page::Round;
}

void AnalysisView::plot(Id id, Rect area, const std::function<chart::Chart()>& make) {
    const std::optional<int> clicked = draw_chart(id, area, revision_, make, chart_font());
    if (!clicked) return;
    const auto& rounds = study_->analysis.rounds;
    const auto found = std::ranges::find(rounds, *clicked, &golden::RoundFigures::number);
    if (found != rounds.end()) go_to_round(static_cast<std::size_t>(found - rounds.begin()));
}

void AnalysisView::draw(Rect area) {
    if (!study_->analysis.opening) {
        area.cut_top(space::small);
        empty_state(
            panel(area), tr("Nothing to analyse"),
            study_->analysis.rounds.empty() ? tr("No round has closed") : tr("Nobody submitted a number in this game."),
            Icon::Info);
        return;
    }
    auto chosen = static_cast<std::size_t>(page_);
    tabs("analysis.page", area.cut_top(height::control, space::medium),
         {{tr("Overview")},
          {tr("Round by round")},
          {tr("Convergence")},
          {tr("Standings")},
          {tr("Depth of reasoning")},
          {tr("Published results")}},
         chosen);
    page_ = static_cast<Page>(chosen);

    const float least = page_ == Page::Published ? published_height(study_->analysis.factor) : shortest_page;
    const Scroll scroll{id_of("analysis.scroll", chosen), area, std::max(area.h, least)};
    switch (page_) {
        case Page::Overview: draw_overview(scroll.content()); break;
        case Page::Round: draw_round(scroll.content()); break;
        case Page::Convergence: draw_convergence(scroll.content()); break;
        case Page::Standings: draw_standings(scroll.content()); break;
        case Page::Depth: draw_depth(scroll.content()); break;
        case Page::Published: draw_published(scroll.content()); break;
    }
}

void AnalysisView::draw_overview(Rect area) {
    const golden::Analysis& analysis = study_->analysis;
    const bool roomy = area.h > 560;
    const Rect strip = panel(area.cut_top(roomy ? 100 : 84, space::gap));
    const report::Figures figures = report::figures_of(study_->game, analysis, language());
    Rect row = strip;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        // The two counts are short, and the winners' names take what is left.
        const Rect place = i + 1 == figures.size() ? row : row.cut_left(strip.w * (i < 2 ? 0.11F : 0.2F), space::gap);
        const auto& [name, value] = figures[i];
        const Colour tint = name == Phrase("Last golden point") ? colour::gold : colour::text;
        draw_figure(place, name, value, (roomy ? type::number : type::large).in(tint));
    }

    const Rect side = area.cut_right(std::max(300.0F, area.w * 0.28F), space::gap);
    Rect body = card(area, tr("The first round")).body;
    draw_footnote(body, tr("A level-k player starts from 50 and applies the factor k times. {0}",
                           golden::explain_equilibrium(analysis.factor)));
    plot("analysis.opening", body, [&] { return chart::opening_chart(analysis, language()); });
    draw_ranking("analysis.leaders", card(side, tr("Standings")).body, *study_, {rank_width, 0, 64});
}

void AnalysisView::draw_round(Rect area) {
    const std::size_t count = study_->analysis.rounds.size();
    // A presenter's clicker sends Page Up and Page Down.
    if ((key_pressed(Key::Left) || key_pressed(Key::PageUp)) && round_ > 0) --round_;
    if ((key_pressed(Key::Right) || key_pressed(Key::PageDown)) && round_ + 1 < count) ++round_;
    const Rect side = area.cut_right(std::max(430.0F, area.w * 0.42F), space::gap);
    draw_distribution(area);
    draw_numbers(side);
}

void AnalysisView::draw_distribution(Rect area) {
    const golden::Analysis& analysis = study_->analysis;
    // The round before stays for the moment that it takes to read the next, so that nothing flickers.
    const golden::RoundFigures& round = analysis.rounds[given_ ? given_index_ : round_];
    auto [header, body] = card(area, tr("Round {0}", round.number));
    if (analysis.rounds.size() > 1)
        pager("analysis.round", header.cut_right(pager_width), round_, analysis.rounds.size());
    if (!round.golden_point) return empty_state(body, tr("Round {0}: nobody submitted", round.number));
    const RoundStudy* given = given_ && *given_ ? &**given_ : nullptr;

    const bool roomy = body.h > 420;
    Rect top = body.cut_top(roomy ? 84 : 64, space::tight);
    Rect choice = Rect{top}.cut_top(height::line);
    if (text_choice("analysis.zoom", choice, {tr("0 to 100"), tr("Zoom in")}, zoomed_)) revision_ = new_revision();
    draw_figure(top, Phrase("Golden point"), number_text(*round.golden_point),
                (roomy ? type::display : type::number).in(colour::gold));
    if (given) tooltip({top.x, top.y, choice.w, top.h}, "G = " + given->golden_point);

    const golden::Summary& summary = round.summary;
    const auto [mean, median, deviation] = body.cut_top(50, space::medium).columns<3>(space::small);
    draw_figure(mean, Phrase("Mean"), number_text(summary.mean, 5), type::heading);
    draw_figure(median, Phrase("Median"), number_text(summary.median, 5), type::heading);
    draw_figure(deviation, Phrase("Standard deviation"), number_text(summary.deviation, 4), type::heading);
    if (!given) return;
    plot("analysis.distribution", body, [&] {
        return chart::distribution_chart(
            {zoomed_ != 0 ? summary.histogram : given->whole_range, round.golden_point, {}, analysis.factor},
            language());
    });
}

void AnalysisView::draw_numbers(Rect area) {
    const Rect body = card(area, tr("Everyone's numbers")).body;
    if (!given_) return spinner(body.centred(24, 24));
    if (!*given_) return empty_state(body, tr("This round cannot be read"), tr(given_->error()), Icon::Warning);

    constexpr std::size_t points_column = 4;
    const report::Table& numbers = (*given_)->numbers;
    const auto fit = [&, most = body.w * 0.26F](std::size_t column) { return column_width(numbers, column, most); };
    const auto columns = body.w > 460 ? columns_of(numbers, {rank_width, 0, fit(2), fit(3), fit(4), fit(5)})
                                      : columns_of(numbers, {rank_width, 0, fit(2), fit(3), fit(4)});
    const Table table{"analysis.numbers", body, columns, numbers.rows.size(), table_look};
    for (const Row& row : table) {
        const std::string& points = numbers.rows[row.index][points_column];
        const Colour tint = points.starts_with('+')   ? colour::gold
                            : points.starts_with('-') ? colour::red
                                                      : colour::text;
        draw_cells(table, row, columns, numbers.rows[row.index], tint);
    }
}

void AnalysisView::draw_convergence(Rect area) {
    const golden::Analysis& analysis = study_->analysis;
    auto [header, body] = card(area.cut_top(area.h * 0.58F, space::gap),
                               linear_ != 0 ? tr("Convergence") : tr("Convergence, on a log scale"));
    if (text_choice("analysis.scale", header, {tr("Log"), tr("Linear")}, linear_)) revision_ = new_revision();
    plot("analysis.convergence", body, [&] {
        return chart::convergence_chart(analysis, language(), linear_ != 0 ? chart::Scale::Linear : chart::Scale::Log);
    });

    const Rect inside = panel(area).moved(0, -space::small);
    const float unit = inside.w / 100;
    const auto columns = columns_of(report::rounds_table(study_->game, {}, language()),
                                    {5 * unit, 7 * unit, 13 * unit, 10 * unit, 10 * unit, 14 * unit, 16 * unit, 0});
    ListOptions look = table_look;
    look.clickable = true;
    const Table table{"analysis.rounds", inside, columns, analysis.rounds.size(), look};
    for (const Row& row : table) {
        const std::array one{&analysis.rounds[row.index]};
        draw_cells(table, row, columns, report::rounds_table(study_->game, one, language()).rows.front());
    }
    if (const auto clicked = table.clicked()) go_to_round(*clicked);
}

void AnalysisView::draw_standings(Rect area) {
    const Study& study = *study_;
    const bool has_history = study.analysis.rounds.size() > 1;
    const Rect left = has_history ? area.cut_left(std::max(530.0F, area.w * 0.48F), space::gap) : area;
    draw_ranking("analysis.standings", card(left, tr("Standings")).body, study, {rank_width, 0, 60, 76, 88, 44});
    if (!has_history) return;
    plot("analysis.totals", card(area, tr("The leaders' totals")).body, [&] {
        return chart::leaders_chart(
            study.analysis, [&](PlayerId player) { return study.game.players.at(player).name; }, language());
    });
}

void AnalysisView::draw_depth(Rect area) {
    const Study& study = *study_;
    if (study.deepest_first.empty()) {
        return empty_state(panel(area), tr("Depth cannot be estimated with this factor"), tr(golden::depth_method()),
                           Icon::Info);
    }
    const Rect side = area.cut_right(std::max(300.0F, area.w * 0.28F), space::gap);
    Rect body = card(area, tr("Players by depth of reasoning")).body;
    draw_footnote(body, tr(golden::depth_method()));
    draw_bars("analysis.depths", body, chart::depth_chart(study.analysis, language()));

    const Table table{"analysis.deepest",
                      card(side, tr("Deepest first")).body,
                      {{tr("Player"), 0, Align::Left}, {tr("Depth"), 56}},
                      study.deepest_first.size(),
                      table_look};
    for (const Row& row : table) {
        const auto one = std::span{study.analysis.standings}.subspan(study.deepest_first[row.index], 1);
        const std::vector<std::string> cells = report::standings_table(study.game, one, language()).rows.front();
        table.cell(row, 0, cells[1]);
        table.cell(row, 1, cells.back());
    }
}

void AnalysisView::draw_published(Rect area) {
    const golden::Analysis& analysis = study_->analysis;
    const chart::BarChart comparison = chart::comparison_chart(analysis, language());
    if (comparison.rows.empty()) {
        return empty_state(panel(area), tr("There is nothing to compare with"),
                           tr(golden::explain_equilibrium(analysis.factor)), Icon::Info);
    }
    const report::Table results = report::published_table(analysis.factor, language());
    const Rect below = area.cut_bottom(sources_height(results.rows.size()), space::gap);

    Rect body = card(area, tr(chart::comparison_title(analysis))).body;
    draw_footnote(body, tr(golden::published_caveat()));
    draw_bars("analysis.comparison", body, comparison);

    const auto columns = columns_of(results, {below.w * 0.21F, 84, 52, 56, 52, 0});
    const Table table{"analysis.sources", panel(below), columns, results.rows.size(), {.row_height = source_height}};
    for (const Row& row : table) draw_cells(table, row, columns, results.rows[row.index]);
}

}  // namespace goldstone::ui
