#include "ui/gomoku/move_list.h"

#include <cmath>

#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

constexpr float cell_width = 60;
constexpr float marked_cell_width = 76;
constexpr float row_height = 28;

bool draw_move(Rect cell, std::size_t number, gomoku::Point point, const MoveMark& mark, bool current, bool ahead) {
    const Interaction use = interact(id_of("moves", number), cell, {.keys = Keys::None});
    constexpr Colour marked = themed(colour::line, mix(colour::raised, colour::line, 0.25F));
    if (current || use.hovered) fill(cell, current ? marked : colour::raised, 6);
    text(cell.cut_left(25, 5), mark.number.value_or(std::to_string(number)), type::tiny.sized(11).right());
    if (!mark.meaning.empty()) tooltip(cell, mark.meaning);
    const TextStyle style = type::small.in(ahead && mark.sign.empty() ? colour::faint : mark.colour);
    text_piece(cell, mark.label.value_or(point == gomoku::pass ? "–" : gomoku::to_text(point)), style, 2);
    if (!mark.sign.empty()) text_at({cell.x, cell.centre().y}, mark.sign, style.strong());
    // The focus is cleared, or the keys that step through the moves would go to the chat field.
    if (use.clicked) clear_focus();
    return use.clicked;
}

}  // namespace

std::size_t MoveList::shown(Steps steps) const {
    return std::min(stopped_at_.value_or(steps.points.size()), steps.points.size());
}

void MoveList::show(std::size_t count, Steps steps) {
    stopped_at_ = count < steps.points.size() ? std::optional{count} : std::nullopt;
}

void MoveList::take_wheel(Steps steps) {
    float turns = 0;
    part_turn_ = std::modf(part_turn_ + ImGui::GetIO().MouseWheel, &turns);
    if (turns != 0) show(static_cast<std::size_t>(std::max(static_cast<float>(shown(steps)) - turns, 0.0F)), steps);
}

void MoveList::draw_steps(Rect& row, Steps steps) {
    // A takeback may have caught up with the position that was being looked at.
    if (!looking_back(steps)) follow_game();
    const std::size_t at = shown(steps);
    const std::size_t end = steps.points.size();
    const auto places = row.cut_right(96).moved(6, 0).columns<4>();

    const bool first = icon_button("moves.first", places[0], Icon::First, tr("To the start (Home)"), at > 0);
    const bool previous = icon_button("moves.previous", places[1], Icon::Left, tr("One move back (Page Up)"), at > 0);
    const bool next = icon_button("moves.next", places[2], Icon::Right, tr("One move on (Page Down)"), at < end);
    const bool last = icon_button("moves.last", places[3], Icon::Last, tr("To the last move (End)"), at < end);
    if (first || key_pressed(ImGuiKey_Home)) show(0, steps);
    if (at > 0 && (previous || key_pressed(ImGuiKey_PageUp) || key_pressed(ImGuiKey_LeftArrow))) show(at - 1, steps);
    if (next || key_pressed(ImGuiKey_PageDown) || key_pressed(ImGuiKey_RightArrow)) show(at + 1, steps);
    if (last || key_pressed(ImGuiKey_End)) follow_game();
}

void MoveList::draw(Rect area, Steps steps, std::span<const MoveMark> marks) {
    area = area.inset(-space::tight, 0);
    area.h = std::floor(area.h / row_height) * row_height;
    if (area.empty()) return;
    const std::span<const gomoku::Point> moves = steps.points;
    const float width = marks.empty() ? cell_width : marked_cell_width;
    // An even number of columns keeps each colour in its own.
    const auto across = std::max<std::size_t>(static_cast<std::size_t>(area.w / width) / 2 * 2, 2);
    const auto top_of = [&](std::size_t move) { return row_height * std::floor(static_cast<float>(move) / across); };

    Scroll scroll{"moves", area, top_of(moves.size() + across - 1), {.keys = Keys::None}};
    const std::size_t at = shown(steps);
    if (scrolled_to_ != at || scrolled_in_ != area) {
        const float top = top_of(at == 0 ? 0 : at - 1);
        scroll.show(top, top + row_height);
        scrolled_to_ = at;
        scrolled_in_ = area;
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Rect row{area.x, scroll.content().y + top_of(i), area.w, row_height};
        const Rect cell = row.column(i % across, across).inset(1);
        const MoveMark mark = marks.empty() ? MoveMark{} : marks[i];
        if (is_visible(cell) && draw_move(cell, i + 1, moves[i], mark, i + 1 == at, i >= at)) show(i + 1, steps);
    }
}

}  // namespace goldstone::ui
