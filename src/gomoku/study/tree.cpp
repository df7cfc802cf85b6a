#include "gomoku/study/tree.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "gomoku/formats/sgf_syntax.h"

namespace goldstone::gomoku {
namespace {

Point transformed(Point point, Symmetry symmetry, int size) {
    const int last = size - 1;
    if (point == pass) return point;
    if (symmetry == Symmetry::RotateRight) return {point.y, last - point.x};
    return symmetry == Symmetry::MirrorSideways ? Point{last - point.x, point.y} : Point{point.x, last - point.y};
}

// SGF's arrows, lines and shaded points are one point, or two with a colon.
void transform_property(OtherProperty& property, Symmetry symmetry, int size) {
    constexpr std::array<std::string_view, 7> with_points{"AR", "LN", "SL", "DD", "VW", "TB", "TW"};
    if (std::ranges::count(with_points, property.name) == 0) return;
    std::string& text = property.value;
    for (std::size_t i = 0; i + 1 < text.size() && i <= 3; i += 3) {
        const auto point = read_sgf_point(std::string_view{text}.substr(i, 2), size);
        if (!point || !Board{size}.contains(*point)) return;
        text.replace(i, 2, sgf_point(transformed(*point, symmetry, size), size));
    }
}

Game restarted(const Board& board, Rule rule, Stone to_move) {
    return Game::set_up({.size = board.size(), .rule = rule, .first = to_move}, board);
}

// A pass or a foul turns on the option that allows it.
Game after_move(Game game, Move move) {
    const Rule rule = game.options().rule;
    if (game.next_stone() != move.stone || game.outcome()) game = restarted(game.board(), rule, move.stone);
    Options wanted = game.options();
    wanted.passes = wanted.passes || move.point == pass;
    wanted.foul_loses = game.board().is_free(move.point) && game.refusal_at(move.point);
    if (wanted != game.options()) game = game.after_moves(game.moves().size(), wanted);
    if (auto next = game.play(move.point)) return *std::move(next);

    Board board = game.board();
    if (board.contains(move.point)) board.place(move.point, move.stone);
    return restarted(board, rule, opposite(move.stone));
}

}  // namespace

void Node::put(SetUpStone stone) {
    const auto place = std::ranges::lower_bound(set_up, stone.point, {}, &SetUpStone::point);
    if (place != set_up.end() && place->point == stone.point) {
        *place = stone;
    } else {
        set_up.insert(place, stone);
    }
}

void Node::put(Mark mark) {
    const auto place = std::ranges::lower_bound(marks, Mark{mark.kind, mark.point});
    if (place != marks.end() && place->kind == mark.kind && place->point == mark.point) {
        *place = std::move(mark);
    } else {
        marks.insert(place, std::move(mark));
    }
}

GameTree::GameTree(const Game& game) : GameTree{game.options().size} {
    for (const Point point : game.set_up_stones()) at(root_node).put(SetUpStone{point, game.board().at(point)});
    if (game.options().first == Stone::White || !game.set_up_stones().empty())
        at(root_node).to_play = game.options().first;
    NodeId last = root_node;
    for (std::size_t i = 0; i < game.moves().size(); ++i)
        last = add(last, {Move{game.stone_of_move(i), game.moves()[i]}});
}

std::vector<NodeId> GameTree::path_to(NodeId id) const {
    std::vector<NodeId> path{id};
    while (path.back() != root_node) path.push_back(parent(path.back()));
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> GameTree::line_through(NodeId id) const {
    std::vector<NodeId> line = path_to(id);
    while (!children(line.back()).empty()) line.push_back(children(line.back()).front());
    return line;
}

bool GameTree::is_annotated() const {
    return std::ranges::any_of(line_through(root_node), [this](NodeId id) {
        return children(id).size() > 1 || !at(id).comment.empty() || !at(id).marks.empty();
    });
}

NodeId GameTree::add(NodeId parent, Node node) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({std::move(node), parent});
    nodes_[parent].children.push_back(id);
    return id;
}

NodeId GameTree::follow(NodeId parent, Move move) {
    for (const NodeId child : children(parent)) {
        if (at(child).move == move && at(child).set_up.empty()) return child;
    }
    return add(parent, {move});
}

void GameTree::add_variation(std::size_t moves_before_end, Stone first, std::span<const Point> moves) {
    NodeId last = line_through(root_node).back();
    for (; moves_before_end > 0 && last != root_node; last = parent(last)) moves_before_end -= at(last).move ? 1 : 0;
    // What follows the last node would lengthen the main line, so that node is repeated beside itself.
    if (children(last).empty() && last != root_node) {
        const std::vector<NodeId>& siblings = children(parent(last));
        const auto twin =
            std::find_if(siblings.begin() + 1, siblings.end(), [&](NodeId id) { return at(id).move == at(last).move; });
        last = twin != siblings.end() ? *twin : add(parent(last), {at(last).move, at(last).set_up, at(last).to_play});
    }
    for (const Point point : moves) last = follow(last, {std::exchange(first, opposite(first)), point});
}

void GameTree::remove(NodeId id) { std::erase(nodes_[parent(id)].children, id); }

void GameTree::make_main_line(NodeId id) {
    for (; id != root_node; id = parent(id)) {
        std::vector<NodeId>& siblings = nodes_[parent(id)].children;
        const auto place = std::ranges::find(siblings, id);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

void GameTree::transform(Symmetry symmetry) {
    for (Entry& entry : nodes_) {
        Node& node = entry.content;
        if (node.move) node.move->point = transformed(node.move->point, symmetry, size_);
        for (SetUpStone& stone : node.set_up) stone.point = transformed(stone.point, symmetry, size_);
        for (Mark& mark : node.marks) mark.point = transformed(mark.point, symmetry, size_);
        for (OtherProperty& property : node.others) transform_property(property, symmetry, size_);
        std::ranges::sort(node.set_up, {}, &SetUpStone::point);
        std::ranges::sort(node.marks);
    }
}

bool GameTree::operator==(const GameTree& other) const {
    std::vector<std::pair<NodeId, NodeId>> pending{{root_node, root_node}};
    while (!pending.empty()) {
        const auto [ours, theirs] = pending.back();
        pending.pop_back();
        if (at(ours) != other.at(theirs) || children(ours).size() != other.children(theirs).size()) return false;
        for (std::size_t i = 0; i < children(ours).size(); ++i)
            pending.emplace_back(children(ours)[i], other.children(theirs)[i]);
    }
    return size_ == other.size_;
}

Game position_at(const GameTree& tree, NodeId id, Rule rule) {
    Game game{{.size = tree.size(), .rule = rule}};
    for (const NodeId step : tree.path_to(id)) {
        const Node& node = tree.at(step);
        if (!node.set_up.empty() || node.to_play.value_or(game.next_stone()) != game.next_stone()) {
            Board board = game.board();
            for (const auto& [point, stone] : node.set_up) stone ? board.place(point, *stone) : board.remove(point);
            // If a set-up does not say who is to play, the move after it does.
            const auto& next =
                node.move || tree.children(step).empty() ? node.move : tree.at(tree.children(step).front()).move;
            game = restarted(board, rule, node.to_play.value_or(next ? next->stone : game.next_stone()));
        }
        if (node.move) game = after_move(std::move(game), *node.move);
    }
    return game;
}

}  // namespace goldstone::gomoku
