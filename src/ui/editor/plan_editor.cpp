#include "ui/editor/plan_editor.h"

#include <algorithm>
#include <cmath>

#include "core/secret.h"
#include "core/text.h"
#include "games/registry.h"
#include "lesson/plan_file.h"
#include "ui/editor/stage_settings.h"
#include "ui/hall/wording.h"
#include "ui/lesson/credit_fields.h"
#include "ui/top_bar.h"

namespace goldstone::ui {
namespace {

constexpr float three_columns_width = 1160;

void draw_switch(Id id, Rect& column, const std::string& label, const std::string& note, bool& on) {
    toggle(id, column.cut_top(height::compact), label, on);
    paragraph(column.cut_top(paragraph_height(note, column.w, type::caption), space::gap), note, type::caption);
}

void draw_seed(Rect& column, std::optional<std::uint64_t>& seed) {
    bool fixed = seed.has_value();
    draw_switch("plan.fixed_seed", column, tr("The same draws each time"),
                seed ? tr("Groups and values follow from the seed {0}.", *seed)
                     : tr("Groups and values are drawn afresh for each run."),
                fixed);
    if (fixed != seed.has_value()) seed = fixed ? std::optional{new_seed() % 1'000'000} : std::nullopt;
}

void draw_plan_settings(Rect& column, lesson::Plan& plan) {
    text_field("plan.title", labelled(column, tr("The lesson's title")), plan.title,
               {.hint = tr("Week 2"), .autofocus = plan.title.empty(), .max_length = max_title_length});
    draw_switch("plan.anonymous", column, tr("Anonymous groups"), tr("Players do not learn who is in their group."),
                plan.anonymous);
    draw_seed(column, plan.seed);
    text(column.cut_top(height::compact, space::small), tr("The data set"), type::heading);
    draw_switch("plan.publish", column, tr("Players may download it"),
                tr("Once the lesson is over, and without names."), plan.publish);
    draw_credit_fields("plan", column, plan.licence, plan.authors);
}

}  // namespace

std::string describe_stage(const lesson::Stage& stage) {
    const games::About& about = games::find_game(stage.setup.game)->about();
    const std::string rounds = stage.rounds == 1 ? tr("1 round") : tr("{0} rounds", stage.rounds);
    return joined({stage.title.empty() ? "" : tr(about.title),
                   stage.practice ? tr("Practice")
                   : about.paid   ? rounds
                                  : "",
                   stage.treatments.size() > 1  ? tr("{0} treatments", stage.treatments.size())
                   : stage.setup.group_size > 0 ? tr("Groups of {0}", stage.setup.group_size)
                                                : ""});
}

std::optional<Phrase> problem_with(const lesson::Plan& plan) {
    if (const auto checked = check_plan(plan); !checked) return checked.error();
    if (write_plan(plan).size() <= lesson::max_plan_bytes) return std::nullopt;
    return Phrase("This lesson has too much text: a plan holds {0} MiB.", lesson::max_plan_mib);
}

void PlanEditor::check_if_changed() {
    if (checked_plan_ == plan_) return;
    checked_plan_ = plan_;
    checked_.clear();
    for (const lesson::Stage& stage : plan_.stages) checked_.push_back(check_stage(stage));
    problem_ = problem_with(plan_);
    redraw_in({});
}

std::optional<PlanEditor::Request> PlanEditor::draw(Rect area) {
    check_if_changed();
    const auto request = draw_bar(area);
    area = area.inset(space::gap);
    const bool wide = area.w >= three_columns_width;
    draw_stages(area.cut_left(wide ? 280 : 250, space::gap));
    check_if_changed();
    const Rect beside = wide && selected_ > 0 ? area.cut_right(400, space::gap) : Rect{};
    const games::Game* game = selected_ > 0 ? games::find_game(plan_.stages[selected_ - 1].setup.game) : nullptr;
    auto [header, body] =
        card(area, game != nullptr ? tr("{0}: {1}", tr("Stage {0}", selected_), game->about().title) : tr("Lesson"));
    if (!wide && selected_ > 0) segmented("editor.view", header.cut_right(200), {tr("Edit"), tr("Preview")}, view_);
    !wide&& selected_ > 0 && view_ == 1 ? draw_preview(body) : draw_settings(body);
    check_if_changed();
    if (!beside.empty()) draw_preview(card(beside, tr("What a player sees")).body);
    if (adding_) draw_adding();
    return request;
}

std::optional<PlanEditor::Request> PlanEditor::draw_bar(Rect& area) {
    const std::string why_not = problem_ ? tr(*problem_) : "";
    const ButtonOptions run{Look::Gold, !problem_, Icon::Play, why_not};
    const ButtonOptions rehearse{Look::Plain, !problem_, Icon::Bot,
                                 problem_ ? why_not : tr("Play it yourself against bots. Nothing is kept.")};
    TopBar bar = top_bar(
        area, {.back = tr("Lessons"),
               .title = plan_.title.empty() ? tr("New lesson") : plan_.title,
               .actions_width = button_width(tr("Run"), run) + button_width(tr("Rehearse"), rehearse) + space::small});
    Rect row = bar.actions.middle(height::compact + space::tight);
    if (removed_) {
        const Notice notice{"editor.removed", bar.notices, tr("Removed: {0}", removed_->what), Tone::Plain,
                            button_width(tr("Undo"))};
        if (button("editor.undo", notice.actions, tr("Undo"))) {
            plan_.stages = std::move(removed_->stages);
            select(removed_->row);
        }
    }
    const bool rehearses = button_left("editor.rehearse", row, tr("Rehearse"), rehearse);
    if (button("editor.run", row, tr("Run"), run)) return Request::Run;
    if (rehearses) return Request::Rehearse;
    return bar.back ? std::optional{Request::Close} : std::nullopt;
}

void PlanEditor::select(std::size_t row) {
    selected_ = row;
    treatment_ = 0;
    removed_.reset();
    redraw_in({});
}

// After the row that is selected.
void PlanEditor::insert(lesson::Stage stage) {
    plan_.stages.insert(plan_.stages.begin() + static_cast<std::ptrdiff_t>(selected_), std::move(stage));
    select(selected_ + 1);
}

void PlanEditor::draw_stages(Rect area) {
    Rect body = panel(area);
    const Rect add = body.cut_bottom(height::control, space::small);
    const Rect tools = body.cut_bottom(height::compact, space::small);
    {
        List list{
            "editor.stages", body, checked_.size() + 1, {.row_height = 48, .clickable = true, .selected = selected_}};
        for (Row row : list) {
            const Rect mark = row.area.cut_left(20, space::small);
            if (row.index == 0) {
                icon(mark.centred(18, 18), Icon::Settings);
                text(row.area, tr("Title and data"));
                continue;
            }
            const lesson::Stage& stage = checked_plan_->stages[row.index - 1];
            text(mark, std::to_string(row.index), type::small.muted().centred());
            if (!checked_[row.index - 1]) icon(row.area.cut_right(18, space::tight), Icon::Warning, colour::red);
            const std::string detail = describe_stage(stage);
            row.area = row.area.middle(detail.empty() ? height::line : 40);
            text(row.area.cut_top(height::line), tr(title_of(stage)));
            text(row.area, detail, type::tiny);
        }
        if (const auto picked = list.clicked ? list.clicked : list.moved_to)
            select(std::min(*picked, plan_.stages.size()));
    }
    draw_stage_tools(tools);
    const Look look = plan_.stages.empty() ? Look::Outline : Look::Plain;
    if (button("editor.add", add, tr("Add a stage"), {look, plan_.stages.size() < lesson::max_stages, Icon::Plus}))
        adding_ = true;
}

void PlanEditor::draw_stage_tools(Rect row) {
    std::vector<lesson::Stage>& stages = plan_.stages;
    const auto places = row.columns<4>(space::tight);
    const std::size_t at = selected_;
    const bool raises = icon_button("editor.up", places[0], Icon::Up, tr("Move up"), at > 1);
    const bool lowers =
        icon_button("editor.down", places[1], Icon::Down, tr("Move down"), at > 0 && at < stages.size());
    if (raises || lowers) {
        select(raises ? at - 1 : at + 1);
        std::swap(stages[at - 1], stages[selected_ - 1]);
    }
    if (icon_button("editor.copy", places[2], Icon::Copy, tr("Duplicate"),
                    at > 0 && stages.size() < lesson::max_stages))
        insert(stages[at - 1]);
    if (!icon_button("editor.remove", places[3], Icon::Trash, tr("Delete"), at > 0)) return;
    select(std::min(at, stages.size() - 1));
    removed_ = Removal{title_of(stages[at - 1]), at, stages};
    stages.erase(stages.begin() + static_cast<std::ptrdiff_t>(at - 1));
}

void PlanEditor::draw_settings(Rect area) {
    const bool has_own = selected_ > 0 && !checked_[selected_ - 1];
    if (has_own || (problem_ && !plan_.stages.empty())) {
        const std::string why = tr(has_own ? checked_[selected_ - 1].error() : *problem_);
        banner(area.cut_bottom(std::min(banner_height(why, area.w), 84.0F), space::small), why,
               has_own ? Tone::Error : Tone::Notice);
    }
    const Scroll scroll{id_of("editor.fields", selected_), area, settings_height_};
    Rect column = scroll.content();
    const float top = column.y;
    column.h = 1e6F;
    if (selected_ == 0) {
        draw_plan_settings(column, plan_);
    } else if (auto deleted = draw_stage_settings(column, plan_.stages[selected_ - 1], treatment_)) {
        removed_ = Removal{*std::move(deleted), selected_, checked_plan_->stages};
    } else if (plan_.stages != checked_plan_->stages) {
        removed_.reset();
    }
    const float height = std::round(column.y - top);
    if (std::exchange(settings_height_, height) != height) redraw_in({});
}

void PlanEditor::draw_preview(Rect area) {
    const lesson::Stage& stage = plan_.stages[selected_ - 1];
    const Checked& checked = checked_[selected_ - 1];
    if (!checked) return empty_state(area, tr("This stage is not finished"), tr(checked.error()));
    std::size_t shown = std::clamp<std::size_t>(treatment_, 1, checked->size()) - 1;
    Labels names;
    for (const lesson::Treatment& treatment : stage.treatments)
        names.push_back(tr("{0}: {1}", Phrase("Treatment"), treatment.name));
    if (names.size() > 1 && dropdown("preview.treatment", area.cut_top(height::control, space::small), names, shown))
        treatment_ = shown + 1;
    preview_.draw(area, checked->at(shown));
}

void PlanEditor::draw_adding() {
    std::vector<const games::Game*> all = games::all_games();
    std::stable_partition(all.begin(), all.end(), [](const games::Game* game) { return !game->about().paid; });
    Modal dialog{"add_stage", tr("Add a stage"), 720, 760};
    std::optional<std::size_t> chosen;
    {
        List list{"add_stage.games",
                  dialog.body,
                  all.size(),
                  {.row_height = height::control, .look = RowLook::Ruled, .clickable = true}};
        for (Row row : list) {
            text(row.area.cut_left(176, space::small), tr(all[row.index]->about().title));
            text(row.area, tr(all[row.index]->about().summary), type::caption);
        }
        chosen = list.clicked;
    }
    adding_ = !chosen && !dialog.dismissed();
    if (!chosen) return;
    if (selected_ == 0) selected_ = plan_.stages.size();
    insert(new_stage(*all[*chosen]));
    view_ = 0;
}

}  // namespace goldstone::ui
