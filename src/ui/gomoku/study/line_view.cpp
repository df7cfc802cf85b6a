#include "ui/gomoku/study/line_view.h"

#include <algorithm>

#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

using gomoku::NodeId;

constexpr std::size_t most_branch_buttons = 5;
constexpr std::size_t longest_drawn_comment = 20'000;

std::string step_label(const gomoku::Node& node) {
    if (node.move) return node.move->point == gomoku::pass ? tr("Pass") : to_text(node.move->point);
    return node.set_up.empty() && !node.to_play ? tr("Note") : tr("Set-up");
}

// Up and Down go to the other moves of the nearest fork above.
void take_fork_keys(gomoku::Study& study) {
    const int step = (key_pressed(ImGuiKey_DownArrow) ? 1 : 0) - (key_pressed(ImGuiKey_UpArrow) ? 1 : 0);
    for (NodeId id = study.current(); step != 0 && id != gomoku::root_node; id = study.tree().parent(id)) {
        const std::vector<NodeId>& siblings = study.tree().children(study.tree().parent(id));
        if (siblings.size() < 2) continue;
        const auto place = std::ranges::find(siblings, id) - siblings.begin() + std::ssize(siblings) + step;
        return study.go_to(siblings[static_cast<std::size_t>(place) % siblings.size()]);
    }
}

// The moves that may follow, or else those that might have been played in place of this one.
void draw_branches(Rect row, gomoku::Study& study) {
    const gomoku::GameTree& tree = study.tree();
    const bool forks_next = tree.children(study.current()).size() > 1;
    const std::vector<NodeId> choices = tree.children(forks_next ? study.current() : tree.parent(study.current()));
    if (choices.size() < 2)
        return void(text(row, tr("Play on the board to add a variation."), type::caption.in(colour::faint)));
    text_piece(row, forks_next ? tr("Next") : tr("Instead"), type::caption);
    Labels labels;
    for (const NodeId id : choices) labels.push_back(step_label(tree.at(id)));
    const auto on_line = std::ranges::find_first_of(choices, study.line());
    auto chosen = static_cast<std::size_t>(on_line != choices.end() ? on_line - choices.begin() : 0);
    if (choices.size() > most_branch_buttons) {
        if (dropdown("study.branch", row, labels, chosen)) study.go_to(choices[chosen]);
        return;
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Rect place = row.cut_left(text_width(labels[i]) + space::gap, space::tight);
        if (button(id_of("study.branch", i), place, labels[i],
                   {.look = i == chosen ? Look::Outline : Look::Plain, .once = true}))
            study.go_to(choices[i]);
    }
}

}  // namespace

void draw_comment(Id id, Rect area, const std::string& comment, TextStyle style) {
    const std::string_view shown = std::string_view{comment}.substr(0, longest_drawn_comment);
    const Scroll scroll{id, area, paragraph_height(shown, area.w, style), {.keys = Keys::None}};
    paragraph(scroll.content(), shown, style);
}

void LineView::follow(const gomoku::Study& study) {
    const gomoku::GameTree& tree = study.tree();
    points_.clear();
    marks_.clear();
    std::size_t number = 0;
    bool in_variation = false;
    for (const NodeId id : std::span{study.line()}.subspan(1)) {
        const gomoku::Node& node = tree.at(id);
        const std::vector<NodeId>& siblings = tree.children(tree.parent(id));
        in_variation = in_variation || siblings.front() != id;
        if (!node.set_up.empty()) number = 0;
        MoveMark mark{.colour = in_variation ? colour::teal : colour::text,
                      .number = node.move ? std::to_string(++number) : ""};
        if (!node.move) mark.label = step_label(node);
        if (siblings.size() > 1 || !node.comment.empty()) {
            mark.sign = siblings.size() > 1 ? "+" : "•";
            mark.meaning = siblings.size() > 1 ? tr("Has variations") : tr("Has a comment");
        }
        points_.push_back(node.move ? node.move->point : gomoku::pass);
        marks_.push_back(std::move(mark));
    }
    moves_.show(study.depth(), Steps{points_});
}

void LineView::go_to_shown(gomoku::Study& study) {
    const std::size_t shown = moves_.shown(Steps{points_});
    if (shown == study.depth()) return;
    study.go_to(study.line().at(shown));
    redraw_in({});
}

StatusCard LineView::draw_card(Rect area, Rect board, gomoku::Study& study) {
    take_fork_keys(study);
    follow(study);
    if (pointer_in(board)) moves_.take_wheel(Steps{points_});
    const auto moves_in = [&](std::size_t depth) {
        return std::ranges::count_if(std::span{study.line()}.first(depth + 1),
                                     [&](NodeId id) { return study.tree().at(id).move.has_value(); });
    };
    const bool ends_game = !study.in_variation() && study.tree().children(study.current()).empty();
    const auto& outcome = ends_game ? study.record().game.outcome() : study.position().outcome();
    const bool is_black = study.position().next_stone() == gomoku::Stone::Black;
    const Status status{.headline = study.in_variation()
                                        ? tr("Variation, move {0}", moves_in(study.depth()))
                                        : tr("Move {0} of {1}", moves_in(study.depth()), moves_in(points_.size())),
                        .advice = outcome    ? tr(describe(*outcome))
                                  : is_black ? tr("Black to play")
                                             : tr("White to play"),
                        .headline_colour = study.in_variation() ? colour::teal : colour::text,
                        .shows_move_number = true};
    const StatusCard card = draw_status(area, status, Steps{points_}, &moves_);
    go_to_shown(study);
    return card;
}

bool LineView::draw_moves(Rect area, gomoku::Study& study) {
    Rect note = area.cut_bottom(std::clamp(area.h * 0.42F, 92.0F, 280.0F), space::tight);
    draw_branches(area.cut_bottom(28, space::tight), study);
    follow(study);
    moves_.draw(area, Steps{points_}, marks_);
    go_to_shown(study);

    fill(note, colour::raised, radius::control);
    const std::string& comment = study.node().comment;
    if (comment.empty()) return button("study.comment", note, tr("Add a comment…"), {.look = Look::Link});
    note = note.inset(space::medium, space::small);
    const Rect edit = note.cut_right(22, space::tight).cut_top(22).moved(space::tight, 0);
    draw_comment("study.comment.text", note, comment, type::small);
    return icon_button("study.comment", edit, Icon::More, tr("Edit the comment"));
}

}  // namespace goldstone::ui
