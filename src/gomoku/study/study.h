// A record that is being edited: its tree, the node that is shown, and the edits that can be undone.
#pragma once

#include <memory>
#include <vector>

#include "gomoku/record.h"
#include "gomoku/study/tree.h"

namespace goldstone::gomoku {

class Study {
public:
    // An annotated record opens at its start, and a plain game at its end.
    explicit Study(Record record);

    // Its game is the main line.
    const Record& record() const { return now_.record; }
    const GameTree& tree() const { return *now_.record.tree; }
    Rule rule() const { return now_.record.game.options().rule; }
    NodeId current() const { return now_.current; }
    const Node& node() const { return tree().at(current()); }
    const Game& position() const { return position_; }
    // The line through the current node. Going back along it keeps it.
    const std::vector<NodeId>& line() const { return line_; }
    std::size_t depth() const;  // of the current node in line()
    bool in_variation() const;

    void go_to(NodeId id);
    // Follows the moves where the tree has them already, and adds them where it does not.
    void play(std::span<const Point> moves);
    // A stone on a point that has one of its colour takes that off. A node with a move, or with anything after it, is
    // left as it is, and the set-up goes into a new node after it.
    void set_up(Point point, std::optional<Stone> stone);
    void set_to_play(Stone stone);
    // A point that has this kind of mark loses it. A label is the first letter that the node does not use yet.
    void toggle_mark(Point point, MarkKind kind);
    void set_comment(std::string comment);
    void set_names(std::string black, std::string white, std::string title);
    void make_main_line();
    // Removes the current node, with all that follows it.
    void remove();
    void transform(Symmetry symmetry);

    bool can_undo() const { return !undo_.empty(); }
    bool can_redo() const { return !redo_.empty(); }
    void undo() { restore(undo_, redo_); }
    void redo() { restore(redo_, undo_); }

    bool is_saved() const { return now_.record.tree == saved_; }
    void mark_saved(std::shared_ptr<const GameTree> tree) { saved_ = std::move(tree); }

private:
    struct Version {
        Record record;
        NodeId current = root_node;
    };

    // Keeps the present version for undo, and returns a tree to change. Follow it with end_edit.
    GameTree& begin_edit();
    void end_edit(NodeId current);
    NodeId node_for_set_up(GameTree& tree) const;
    void restore(std::vector<Version>& from, std::vector<Version>& to);

    Version now_;
    std::vector<Version> undo_;
    std::vector<Version> redo_;
    std::shared_ptr<const GameTree> saved_;
    // The record's result holds for as long as the main line passes through the node where it ended.
    std::optional<Outcome> stated_outcome_;
    NodeId stated_end_ = root_node;
    std::vector<NodeId> line_;
    Game position_;
};

}  // namespace goldstone::gomoku
