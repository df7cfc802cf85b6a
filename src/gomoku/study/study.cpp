#include "gomoku/study/study.h"

#include <algorithm>
#include <utility>

namespace goldstone::gomoku {
namespace {

// Each version holds a whole tree, so a large one has few.
constexpr std::size_t most_versions = 200;
constexpr std::size_t most_nodes_in_versions = 2 * max_tree_nodes;

std::string unused_letter(const Node& node) {
    std::string letter = "A";
    while (letter[0] < 'Z' && std::ranges::count(node.marks, letter, &Mark::label) > 0) ++letter[0];
    return letter;
}

}  // namespace

Study::Study(Record record) : now_{std::move(record)} {
    if (!now_.record.tree) now_.record.tree = std::make_shared<const GameTree>(now_.record.game);
    now_.record.opening_stones = opening_stones_of(now_.record);
    saved_ = now_.record.tree;
    stated_outcome_ = now_.record.game.outcome();
    stated_end_ = tree().line_through(root_node).back();
    const bool is_problem = !tree().at(root_node).set_up.empty();
    go_to(tree().is_annotated() || is_problem ? root_node : stated_end_);
}

std::size_t Study::depth() const {
    return static_cast<std::size_t>(std::ranges::find(line_, current()) - line_.begin());
}

bool Study::in_variation() const {
    return std::ranges::any_of(std::span{line_}.subspan(1, depth()),
                               [this](NodeId id) { return tree().children(tree().parent(id)).front() != id; });
}

void Study::go_to(NodeId id) {
    now_.current = id;
    if (std::ranges::count(line_, id) == 0) line_ = tree().line_through(id);
    position_ = position_at(tree(), id, rule());
}

GameTree& Study::begin_edit() {
    const std::size_t room = std::clamp<std::size_t>(most_nodes_in_versions / tree().node_count(), 1, most_versions);
    undo_.push_back(now_);
    if (undo_.size() > room) undo_.erase(undo_.begin());
    redo_.clear();
    const auto copy = std::make_shared<GameTree>(tree());
    now_.record.tree = copy;
    return *copy;
}

void Study::end_edit(NodeId current) {
    const std::vector<NodeId> main_line = tree().line_through(root_node);
    Game game = position_at(tree(), main_line.back(), rule());
    if (stated_outcome_ && std::ranges::count(main_line, stated_end_) > 0) game = game.ended(*stated_outcome_);
    now_.record.game = std::move(game);
    line_.clear();
    go_to(current);
}

void Study::play(std::span<const Point> moves) {
    Stone stone = position_.next_stone();
    for (; !moves.empty(); moves = moves.subspan(1), stone = opposite(stone)) {
        const std::vector<NodeId>& children = tree().children(current());
        const auto known = std::ranges::find_if(children, [&](NodeId id) {
            return tree().at(id).move == Move{stone, moves.front()};
        });
        if (known == children.end()) break;
        go_to(*known);
    }
    if (moves.empty()) return;
    GameTree& edited = begin_edit();
    NodeId last = current();
    for (const Point point : moves) last = edited.add(last, {Move{std::exchange(stone, opposite(stone)), point}});
    end_edit(last);
}

NodeId Study::node_for_set_up(GameTree& tree) const {
    const bool is_open = !tree.at(current()).move && tree.children(current()).empty();
    return is_open ? current() : tree.add(current(), {.to_play = position_.next_stone()});
}

void Study::set_up(Point point, std::optional<Stone> stone) {
    if (position_.board().at(point) == stone) {
        if (!stone) return;
        stone.reset();
    }
    GameTree& edited = begin_edit();
    const NodeId id = node_for_set_up(edited);
    Node& node = edited.at(id);
    node.to_play = position_.next_stone();
    node.put(SetUpStone{point, stone});
    const auto before =
        id == root_node ? std::nullopt : position_at(edited, edited.parent(id), rule()).board().at(point);
    if (before == stone) std::erase(node.set_up, SetUpStone{point, stone});
    end_edit(id);
}

void Study::set_to_play(Stone stone) {
    if (stone == position_.next_stone()) return;
    GameTree& edited = begin_edit();
    const NodeId id = node_for_set_up(edited);
    edited.at(id).to_play = stone;
    end_edit(id);
}

void Study::toggle_mark(Point point, MarkKind kind) {
    Node& node = begin_edit().at(current());
    const bool had =
        std::ranges::any_of(node.marks, [&](const Mark& mark) { return mark.point == point && mark.kind == kind; });
    std::erase_if(node.marks, [&](const Mark& mark) { return mark.point == point; });
    if (!had) node.put(Mark{kind, point, kind == MarkKind::Label ? unused_letter(node) : ""});
}

void Study::set_comment(std::string comment) {
    if (comment != node().comment) begin_edit().at(current()).comment = std::move(comment);
}

void Study::set_names(std::string black, std::string white, std::string title) {
    if (black == record().black && white == record().white && title == record().title) return;
    begin_edit();
    now_.record.black = std::move(black);
    now_.record.white = std::move(white);
    now_.record.title = std::move(title);
}

void Study::make_main_line() {
    begin_edit().make_main_line(current());
    end_edit(current());
}

void Study::remove() {
    if (current() == root_node) return;
    begin_edit().remove(current());
    end_edit(tree().parent(current()));
}

void Study::transform(Symmetry symmetry) {
    begin_edit().transform(symmetry);
    end_edit(current());
}

void Study::restore(std::vector<Version>& from, std::vector<Version>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    line_.clear();
    go_to(current());
}

}  // namespace goldstone::gomoku
