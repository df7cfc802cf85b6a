// Writes a record as SGF, with all of its tree.
#include <algorithm>
#include <memory>
#include <utility>

#include "core/version.h"
#include "gomoku/formats/sgf.h"
#include "gomoku/formats/sgf_syntax.h"

namespace goldstone::gomoku {
namespace {

std::string result_text(const Outcome& outcome) {
    if (!outcome.winner) return "0";
    std::string text = *outcome.winner == Stone::Black ? "B+" : "W+";
    if (outcome.ending == Ending::Resignation) text += 'R';
    if (outcome.ending == Ending::Timeout) text += 'T';
    if (outcome.ending == Ending::Abandoned) text += 'F';
    return text;
}

std::string rule_text(const Options& options) {
    std::string text{name_of(options.rule)};
    if (options.opening != Opening::Free) text += ", " + describe(options.opening).english();
    return text + (options.foul_loses ? ", fouls lose" : "") + (options.passes ? ", passes" : "");
}

// The part of a renju opening that the moves do not show.
std::string opening_comment(const Game& game) {
    if (game.options().opening == Opening::Free) return {};
    std::string text = game.opening().black() == Side::First ? "Opened by black." : "Opened by white.";
    if (!game.opening().fifths().empty()) text += " Fifths offered:";
    for (const Point fifth : game.opening().fifths()) text += " " + to_text(fifth);
    return text;
}

// Values that follow one another under one name share it.
class SgfNodeText {
public:
    void add(std::string_view name, std::string_view value) {
        text += sgf_property(name == last_name_ ? "" : name, value);
        last_name_ = name;
    }

    std::string text;

private:
    std::string last_name_;
};

// The set-up and the turn come first, as they take effect before the move.
std::string node_text(const Node& node, int size) {
    SgfNodeText written;
    for (const auto& [name, colour] :
         {std::pair{"AB", std::optional{Stone::Black}}, {"AW", Stone::White}, {"AE", std::nullopt}}) {
        for (const auto& [point, stone] : node.set_up) {
            if (stone == colour) written.add(name, sgf_point(point, size));
        }
    }
    if (node.to_play) written.add("PL", node.to_play == Stone::Black ? "B" : "W");
    if (node.move) written.add(node.move->stone == Stone::Black ? "B" : "W", sgf_point(node.move->point, size));
    for (const Mark& mark : node.marks) {
        const std::string label = mark.kind == MarkKind::Label ? ':' + mark.label : "";
        written.add(sgf_marks[static_cast<std::size_t>(mark.kind)], sgf_point(mark.point, size) + label);
    }
    if (!node.comment.empty()) written.add("C", node.comment);
    for (const auto& [name, value] : node.others) written.add(name, value);
    return written.text;
}

// A file's own words for its rule are kept for as long as they fit the game.
bool fits_game(const OtherProperty& rule, const Options& options) {
    const auto stated = stated_rule(rule.value);
    return stated && *stated == options.rule && (!options.passes || rule.value.find("passes") != std::string::npos);
}

// A main line may end in passes that the game does not count. A rule that allowed passes would make them count.
Options options_to_state(const Game& game, const GameTree& tree) {
    std::optional<Point> last;
    for (const NodeId id : tree.line_through(root_node)) {
        if (const auto& move = tree.at(id).move) last = move->point;
    }
    const bool game_ends_in_pass = !game.moves().empty() && game.moves().back() == pass;
    Options options = game.options();
    if (last == pass && !game_ends_in_pass) options.passes = false;
    return options;
}

std::string root_text(const Record& record, const GameTree& tree) {
    const Game& game = record.game;
    const Options options = options_to_state(game, tree);
    Node root = tree.at(root_node);
    std::erase_if(root.others, [&](const OtherProperty& other) {
        return (other.name == "RU" && !fits_game(other, options)) || (other.name == "RE" && game.outcome());
    });
    std::string text = ";FF[4]GM[4]CA[UTF-8]";
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty() && std::ranges::count(root.others, name, &OtherProperty::name) == 0)
            text += sgf_property(name, value);
    };
    add("AP", "Goldstone:" + std::string{version()});
    add("SZ", std::to_string(game.options().size));
    add("RU", rule_text(options));
    if (const auto name = game.opening_name()) add("ON", name->english());
    add("GC", opening_comment(game));
    if (const std::size_t stones = opening_stones_of(record); stones > 0)
        add(sgf_opening_stones, std::to_string(stones));
    add("EV", one_line(record.event));
    if (record.round > 0) add("RO", std::to_string(record.round));
    add("GN", one_line(record.title));
    add("PB", one_line(record.black));
    add("PW", one_line(record.white));
    if (record.played_at) add("DT", iso8601(*record.played_at).substr(0, 10));
    if (const auto& outcome = game.outcome()) add("RE", result_text(*outcome));
    return text + node_text(root, game.options().size);
}

}  // namespace

std::string write_sgf(const Record& record) {
    constexpr std::size_t nodes_per_line = 12;
    const auto tree = record.tree ? record.tree : std::make_shared<const GameTree>(record.game);
    std::string text = '(' + root_text(record, *tree);
    std::size_t in_line = 0;
    // Each node on the way down, and how many of its children have been begun.
    std::vector<std::pair<NodeId, std::size_t>> path{{root_node, 0}};
    while (!path.empty()) {
        const std::vector<NodeId>& children = tree->children(path.back().first);
        const std::size_t done = path.back().second++;
        if (done > 0 && children.size() > 1) text += ')';
        if (done == children.size()) {
            path.pop_back();
            continue;
        }
        if (children.size() > 1) in_line = 0;
        text += in_line++ % nodes_per_line == 0 ? "\n" : "";
        text += (children.size() > 1 ? "(;" : ";") + node_text(tree->at(children[done]), tree->size());
        path.emplace_back(children[done], 0);
    }
    return text + ")\n";
}

}  // namespace goldstone::gomoku
