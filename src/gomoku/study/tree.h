// A game with its variations, comments, marks and set-up stones.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/game.h"
#include "gomoku/mark.h"

namespace goldstone::gomoku {

inline constexpr std::size_t max_tree_nodes = 1'000'000;

using NodeId = std::uint32_t;
inline constexpr NodeId root_node = 0;

struct Move {
    Stone stone = Stone::Black;
    Point point;

    bool operator==(const Move&) const = default;
};

// Puts a stone on a point, or with no stone clears it.
struct SetUpStone {
    Point point;
    std::optional<Stone> stone;

    bool operator==(const SetUpStone&) const = default;
};

// A property of an SGF node that means nothing here, kept so that saving loses nothing.
struct OtherProperty {
    std::string name;
    std::string value;

    bool operator==(const OtherProperty&) const = default;
};

// One step of a line: its set-up takes effect first, and then its move. The root has no move.
struct Node {
    std::optional<Move> move{};
    std::vector<SetUpStone> set_up{};  // in the order of their points
    std::optional<Stone> to_play{};
    std::string comment{};
    std::vector<Mark> marks{};  // in order
    std::vector<OtherProperty> others{};

    // These two replace what the node has for that point, or for that kind of mark on it.
    void put(SetUpStone stone);
    void put(Mark mark);

    bool operator==(const Node&) const = default;
};

enum class Symmetry : std::uint8_t { RotateRight, MirrorSideways, MirrorUpright };

class GameTree {
public:
    explicit GameTree(int size) : size_{size}, nodes_(1) {}
    // A tree of one line.
    explicit GameTree(const Game& game);

    int size() const { return size_; }
    std::size_t node_count() const { return nodes_.size(); }  // with those that were removed
    const Node& at(NodeId id) const { return nodes_[id].content; }
    Node& at(NodeId id) { return nodes_[id].content; }
    NodeId parent(NodeId id) const { return nodes_[id].parent; }  // the root is its own
    // The first is the main line's.
    const std::vector<NodeId>& children(NodeId id) const { return nodes_[id].children; }

    // From the root to the node, and the same with the node's main line after it.
    std::vector<NodeId> path_to(NodeId id) const;
    std::vector<NodeId> line_through(NodeId id) const;
    // Whether there is more to it than the moves of one line.
    bool is_annotated() const;

    NodeId add(NodeId parent, Node node);
    // The child that only makes this move, which is added if there is none.
    NodeId follow(NodeId parent, Move move);
    // Adds the moves as a variation that starts so many moves before the end of the main line, which stays as it is.
    void add_variation(std::size_t moves_before_end, Stone first, std::span<const Point> moves);
    // With all that follows it. Ids stay valid.
    void remove(NodeId id);
    void make_main_line(NodeId id);
    void transform(Symmetry symmetry);

    // Compares what can be reached from the roots, whatever the ids.
    bool operator==(const GameTree& other) const;

private:
    struct Entry {
        Node content{};
        NodeId parent = root_node;
        std::vector<NodeId> children{};
    };

    int size_;
    std::vector<Entry> nodes_;
};

// The position at a node, as a game whose moves go back to the last set-up. A move that the rule does not allow counts
// as a set-up too, so that any tree can be shown.
Game position_at(const GameTree& tree, NodeId id, Rule rule);

}  // namespace goldstone::gomoku
