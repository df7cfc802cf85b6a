// Reads a game of SGF: first as a tree, and then the main line of that tree as a transcript.
#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "core/text.h"
#include "gomoku/formats/sgf.h"
#include "gomoku/formats/sgf_syntax.h"
#include "gomoku/formats/stated_facts.h"

namespace goldstone::gomoku {
namespace {

// The first value of each property on the main line, other than the moves.
using GameFacts = std::map<std::string, std::string, std::less<>>;

Parsed<int> read_size(std::string_view text) {
    const auto colon = text.find(':');
    const auto width = parse_integer(text.substr(0, colon));
    const auto height = colon == std::string_view::npos ? width : parse_integer(text.substr(colon + 1));
    if (!width || !height) return Phrase("“{0}” is not a board size.", one_line(text, 20));
    return board_size(*width, *height);
}

// The main line takes the first branch at every fork, so it is all that comes before the first closing bracket.
Parsed<GameFacts> read_facts(TextPart part) {
    GameFacts facts;
    bool in_main_line = true;
    const auto scanned = scan_sgf(part, {[&](char mark) { in_main_line = in_main_line && mark != ')'; },
                                         [&](const SgfProperty& property) {
                                             if (in_main_line) facts.try_emplace(property.name, trim(property.value));
                                             return std::optional<Phrase>{};
                                         }});
    if (!scanned) return scanned.error();
    return facts;
}

class SgfTreeBuilder {
public:
    // `taken` names the properties that the record holds in fields of its own.
    SgfTreeBuilder(int size, std::set<std::string_view> taken, bool keeps_empty_nodes)
        : tree{size}, board_{size}, taken_{std::move(taken)}, keeps_empty_nodes_{keeps_empty_nodes} {}

    void on_mark(char mark) {
        if (mark == '(') forks_.push_back(current_);
        if (mark == ')') {
            // An empty variation may be the one that ends the main line.
            if (forks_.size() > 1 && current_ == forks_.back() && tree.node_count() <= max_tree_nodes) {
                starts_node_ = true;
                node();
            }
            current_ = forks_.back();
            forks_.pop_back();
            in_main_line_ = false;
        }
        // A node is made when it gets something to hold. Empty ones before the first are the root.
        starts_node_ = has_root_;
        if (mark == ';' && keeps_empty_nodes_ && tree.node_count() <= max_tree_nodes) node();
    }

    std::optional<Phrase> on_property(const SgfProperty& property) {
        const auto& [name, value, line] = property;
        if (tree.node_count() > max_tree_nodes) return too_many_nodes();
        if (name == "B" || name == "W") return add_move(property);
        if (in_main_line_ && taken_.contains(name)) {
            has_root_ = true;
            return std::nullopt;
        }
        if (name == "AB" || name == "AW" || name == "AE") return add_set_up(property);
        const auto* const mark = std::ranges::find(sgf_marks, name);
        const std::string colour = name == "PL" ? ascii_lower(trim(value)) : "";
        if (colour == "b" || colour == "w" || colour == "1" || colour == "2") {
            node_before_move().to_play = colour == "b" || colour == "1" ? Stone::Black : Stone::White;
        } else if (name == "C") {
            if (!value.empty()) node().comment += (node().comment.empty() ? "" : "\n") + value;
        } else if (mark == sgf_marks.end() || !add_marks(static_cast<MarkKind>(mark - sgf_marks.begin()), value)) {
            node().others.push_back({name, value});
        }
        return std::nullopt;
    }

    GameTree tree;
    std::vector<std::size_t> lines{0};  // of each node's move
    // The root's stones in the order of the file, black's and white's.
    std::array<std::vector<Transcript::Move>, 2> first_stones;
    std::optional<Phrase> off_board;  // the first move or stone that is

private:
    Node& node() {
        has_root_ = true;
        if (std::exchange(starts_node_, false)) {
            current_ = tree.add(current_, {});
            lines.push_back(0);
        }
        return tree.at(current_);
    }

    // Whoever is to play after a move is said in a node of its own.
    Node& node_before_move() {
        starts_node_ = starts_node_ || tree.at(current_).move.has_value();
        return node();
    }

    // One point, or the rectangle between two, as in hh:ii. Empty if the value is neither.
    std::vector<Point> points_in(std::string_view value) const {
        const auto colon = value.find(':');
        const auto from = read_sgf_point(value.substr(0, colon), tree.size());
        const auto to = colon == std::string_view::npos ? from : read_sgf_point(value.substr(colon + 1), tree.size());
        std::vector<Point> points;
        if (!from || !to || !board_.contains(*from) || !board_.contains(*to)) return points;
        for (int y = std::max(from->y, to->y); y >= std::min(from->y, to->y); --y) {
            for (int x = std::min(from->x, to->x); x <= std::max(from->x, to->x); ++x) points.push_back({x, y});
        }
        return points;
    }

    std::optional<Phrase> add_move(const SgfProperty& property) {
        const std::string_view text = trim(property.value);
        const bool is_pass = text.empty() || (text == "tt" && tree.size() < 20) || ascii_lower(text) == "pass";
        const auto point = is_pass ? pass : read_sgf_point(text, tree.size());
        starts_node_ = starts_node_ || current_ == root_node || tree.at(current_).move.has_value();
        Node& moved = node();
        moved.move = {property.name == "B" ? Stone::Black : Stone::White, point.value_or(pass)};
        lines[current_] = property.line;
        if (point && (is_pass || board_.contains(*point) || off_board)) return std::nullopt;

        const auto number =
            std::ranges::count_if(tree.path_to(current_), [this](NodeId id) { return tree.at(id).move.has_value(); });
        if (!point)
            return Phrase("Move {0} on line {1} is not a point: “{2}”.", number, property.line, one_line(text, 20));
        off_board = Phrase("{0} on line {1} is illegal. {2}", Phrase("Move {0}", number), property.line,
                           explain(Refusal::OffBoard));
        return std::nullopt;
    }

    std::optional<Phrase> add_set_up(const SgfProperty& property) {
        if (trim(property.value).empty()) return std::nullopt;
        const std::vector<Point> points = points_in(property.value);
        if (points.empty())
            return Phrase("Line {0} sets up a stone on “{1}”, which is not a point of a board of {2} lines.",
                          property.line, one_line(property.value, 20), tree.size());
        const auto stone =
            property.name == "AE" ? std::nullopt : std::optional{property.name == "AB" ? Stone::Black : Stone::White};
        Node& changed = node();
        for (const Point point : points) {
            changed.put(SetUpStone{point, stone});
            auto& listed = first_stones[stone == Stone::Black ? 0 : 1];
            if (stone && in_main_line_ && listed.size() <= max_size * max_size)
                listed.push_back({point, property.line});
        }
        return std::nullopt;
    }

    bool add_marks(MarkKind kind, std::string_view value) {
        const bool is_label = kind == MarkKind::Label;
        const auto colon = is_label ? value.find(':') : value.size();
        if (colon == std::string_view::npos) return false;
        const std::vector<Point> points = points_in(value.substr(0, colon));
        for (const Point point : points)
            node().put(Mark{kind, point, std::string{is_label ? value.substr(colon + 1) : ""}});
        return !points.empty();
    }

    Board board_;
    std::set<std::string_view> taken_;
    bool keeps_empty_nodes_;  // in the files of other programs they are only stray semicolons
    NodeId current_ = root_node;
    std::vector<NodeId> forks_;
    bool has_root_ = false;
    bool starts_node_ = false;
    bool in_main_line_ = true;
};

// Stones that were set up before the first move become opening moves, if they could have been played in turn.
void take_as_opening(Transcript& transcript, const std::array<std::vector<Transcript::Move>, 2>& stones,
                     bool turn_is_known) {
    const auto& [black, white] = stones;
    const bool white_first =
        white.size() > black.size() || (white.size() == black.size() && transcript.first == Stone::White);
    const auto& first = white_first ? white : black;
    const auto& second = white_first ? black : white;
    if (first.size() > second.size() + 1) return;
    const auto rule = stated_rule(transcript.rule);
    const Options options{.size = transcript.size,
                          .rule = rule ? rule->value_or(Rule::Freestyle) : Rule::Freestyle,
                          .first = white_first ? Stone::White : Stone::Black};

    std::vector<Transcript::Move> moves;
    std::vector<Point> points;
    points.reserve(first.size() + second.size());
    for (std::size_t i = 0; i < first.size() + second.size(); ++i)
        points.push_back(moves.emplace_back((i % 2 == 0 ? first : second)[i / 2]).point);
    const auto game = Game::replay(options, points);
    if (!game || game->board() != transcript.set_up || (turn_is_known && game->next_stone() != transcript.first))
        return;
    transcript.moves.insert(transcript.moves.begin(), moves.begin(), moves.end());
    transcript.first = options.first;
    transcript.set_up.reset();
}

// The transcript's moves are those after the main line's last set-up.
void follow_main_line(const SgfTreeBuilder& built, Transcript& transcript) {
    Board board{transcript.size};
    Stone next = Stone::Black;
    bool has_moved = false;
    bool set_up_after_moves = false;
    bool turn_is_known = false;
    std::size_t number = 0;
    for (const NodeId id : built.tree.line_through(root_node)) {
        const Node& node = built.tree.at(id);
        if (!node.set_up.empty() || (has_moved && node.to_play.value_or(next) != next)) {
            for (const auto& [point, stone] : node.set_up) stone ? board.place(point, *stone) : board.remove(point);
            transcript.set_up = board;
            transcript.moves.clear();
            set_up_after_moves = has_moved;
        }
        next = node.to_play.value_or(next);
        turn_is_known = turn_is_known || node.to_play || node.move;
        if (transcript.moves.empty()) transcript.first = next = node.move ? node.move->stone : next;
        if (!node.move) continue;
        ++number;
        if (node.move->stone != next && !transcript.fault)
            transcript.fault =
                Phrase("Move {0} on line {1} has the same colour as the move before it.", number, built.lines[id]);
        if (board.contains(node.move->point)) board.place(node.move->point, node.move->stone);
        transcript.moves.push_back({node.move->point, built.lines[id]});
        next = opposite(node.move->stone);
        has_moved = true;
    }
    // Editors that were made for Go end a game with passes.
    while (transcript.rule.find("passes") == std::string::npos && !transcript.moves.empty() &&
           transcript.moves.back().point == pass)
        transcript.moves.pop_back();
    if (transcript.set_up && !set_up_after_moves) take_as_opening(transcript, built.first_stones, turn_is_known);
    // Only a position that was set up can have white begin in renju.
    const auto rule = stated_rule(transcript.rule);
    if (rule && *rule == Rule::Renju && built.tree.at(root_node).to_play == Stone::White && !transcript.set_up &&
        transcript.first == Stone::White)
        transcript.set_up = Board{transcript.size};
}

}  // namespace

Parsed<Transcript> read_sgf(TextPart part, std::optional<int> chosen_size) {
    const auto facts = read_facts(part);
    if (!facts) return facts.error();
    const auto value = [&](std::string_view name) {
        const auto found = facts->find(name);
        return found != facts->end() ? found->second : "";
    };
    const std::string rule = ascii_lower(value("RU"));
    const bool has_fifths = facts->contains("5A") || rule.find("rif") != std::string::npos ||
                            rule.find("yamaguchi") != std::string::npos || rule.find("soosyrv") != std::string::npos ||
                            rule.find("taraguchi") != std::string::npos;
    const int opening_stones = has_fifths ? 5 : rule.find("swap2") != std::string::npos ? 3 : 0;
    Transcript transcript{
        .size = chosen_size.value_or(default_record_size),
        .size_assumed = !chosen_size && value("SZ").empty(),
        .rule = value("RU"),
        .black = value("PB"),
        .white = value("PW"),
        .title = value("GN").empty() ? value("EV") : value("GN"),
        .played_at = read_date(value("DT")),
        .usual_rule = has_fifths ? std::optional{Rule::Renju} : std::nullopt,
        .opening_stones = static_cast<std::size_t>(
            std::clamp(parse_integer(value(sgf_opening_stones)).value_or(opening_stones), 0, max_size * max_size)),
    };
    transcript.outcome = read_result(value("RE"), transcript, value("TE"));
    if (!chosen_size && !transcript.size_assumed) {
        const auto size = read_size(value("SZ"));
        if (!size) return size.error();
        transcript.size = *size;
    }

    const bool is_ours = value("AP").starts_with("Goldstone");
    std::set<std::string_view> taken{"FF", "GM", "CA", "AP", "SZ", "PB", "PW", "GN", sgf_opening_stones};
    // The name of an opening is worked out afresh in what Goldstone wrote, since the moves may be edited.
    if (is_ours) taken.insert("ON");
    if (transcript.outcome) taken.insert("RE");
    if (transcript.played_at) taken.insert("DT");
    if (parse_integer(rule) || parse_rule(rule)) taken.insert("RU");
    SgfTreeBuilder builder{transcript.size, std::move(taken), is_ours};
    const auto scanned = scan_sgf(part, {[&](char mark) { builder.on_mark(mark); },
                                         [&](const SgfProperty& property) { return builder.on_property(property); }});
    if (!scanned) return scanned.error();
    follow_main_line(builder, transcript);
    if (!builder.off_board) {
        transcript.tree = std::make_shared<const GameTree>(std::move(builder.tree));
    } else if (std::ranges::all_of(transcript.moves, [&](const auto& move) {
                   return move.point == pass || Board{transcript.size}.contains(move.point);
               })) {
        return *builder.off_board;
    }
    return transcript;
}

}  // namespace goldstone::gomoku
