#include "ui/gomoku/study/edit_panel.h"

#include "ui/gomoku/game_cards.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {

using gomoku::Stone;
using gomoku::Symmetry;

void EditPanel::use_tool(gomoku::Study& study, gomoku::Point point) const {
    if (tool_ == Tool::Mark) return study.toggle_mark(point, static_cast<gomoku::MarkKind>(mark_));
    study.set_up(
        point, tool_ == Tool::Erase ? std::nullopt : std::optional{tool_ == Tool::Black ? Stone::Black : Stone::White});
}

void EditPanel::draw_tools(Rect& area, gomoku::Study& study) {
    text(area.cut_top(height::line), tr("A click on the board"), type::caption);
    auto tool = static_cast<std::size_t>(tool_);
    segmented("edit.tool", area.cut_top(height::compact, 6),
              {tr("Play"), tr("Black"), tr("White"), tr("Erase"), tr("Mark")}, tool);
    tool_ = static_cast<Tool>(tool);

    const Rect row = area.cut_top(height::compact, space::medium);
    if (tool_ == Tool::Mark) {
        segmented("edit.mark", row, {"○", "□", "△", "×", "A"}, mark_);
        return;
    }
    auto turn = static_cast<std::size_t>(study.position().next_stone());
    if (segmented("edit.turn", row, {tr("Black to play"), tr("White to play")}, turn))
        study.set_to_play(static_cast<Stone>(turn));
}

void EditPanel::draw(Rect area, gomoku::Study& study) {
    draw_tools(area, study);
    const auto next_row = [&](const Labels& labels) { return places_for(labels, area.cut_top(height::compact, 6), 6); };

    const Labels line{tr("Make main line"), tr("Pass"), tr("Delete")};
    std::vector<Rect> places = next_row(line);
    if (button("edit.main", places[0], line[0], {.enabled = study.in_variation()})) study.make_main_line();
    if (button("edit.pass", places[1], line[1], {.enabled = !study.position().outcome(), .once = true}))
        study.play({&gomoku::pass, 1});
    if (button("edit.remove", places[2], line[2],
               {.enabled = study.current() != gomoku::root_node,
                .tip = tr("This move and all that follows it"),
                .once = true}))
        study.remove();

    const Labels turns{tr("Rotate"), tr("Mirror"), tr("Flip")};
    places = next_row(turns);
    if (button("edit.rotate", places[0], turns[0], {.tip = tr("A quarter turn to the right")}))
        study.transform(Symmetry::RotateRight);
    if (button("edit.mirror", places[1], turns[1], {.tip = tr("Left and right change places")}))
        study.transform(Symmetry::MirrorSideways);
    if (button("edit.flip", places[2], turns[2], {.tip = tr("Top and bottom change places")}))
        study.transform(Symmetry::MirrorUpright);

    const auto [undo, redo] = area.cut_top(height::compact).columns<2>(6);
    if (button("edit.undo", undo, tr("Undo"), {.enabled = study.can_undo(), .tip = "Ctrl+Z"})) study.undo();
    if (button("edit.redo", redo, tr("Redo"), {.enabled = study.can_redo(), .tip = "Ctrl+Y"})) study.redo();
}

}  // namespace goldstone::ui
