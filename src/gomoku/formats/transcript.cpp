#include "gomoku/formats/transcript.h"

#include <algorithm>
#include <charconv>

#include "core/lines.h"
#include "core/text.h"

namespace goldstone::gomoku {
namespace {

Phrase illegal_move(const Transcript& transcript, std::size_t index, Refusal refusal) {
    const auto& [point, line] = transcript.moves[index];
    Phrase reason = explain(refusal);
    if (refusal == Refusal::OffBoard && transcript.size_assumed) {
        reason = Phrase("That point is not on a board of {0} lines. Give the board's size.", transcript.size);
    }
    const bool has_name = Board{max_size}.contains(point);
    const Phrase move = has_name ? Phrase("Move {0} ({1})", index + 1, to_text(point)) : Phrase("Move {0}", index + 1);
    if (line == 0) return Phrase("{0} is illegal. {1}", move, reason);
    return Phrase("{0} on line {1} is illegal. {2}", move, line, reason);
}

// Whether black's last move is a foul that the record does not call a win or a draw.
bool ends_on_foul(const Transcript& transcript, const Game& before_last) {
    const Point last = transcript.moves.back().point;
    return transcript.may_end_on_foul && (!transcript.outcome || transcript.outcome->winner == Stone::White) &&
           !before_last.outcome() && before_last.board().is_free(last) && before_last.refusal_at(last);
}

Parsed<Game> play_through(const Transcript& transcript, Rule rule) {
    const auto first_pass = std::ranges::find(transcript.moves, pass, &Transcript::Move::point);
    Options options{.size = transcript.size,
                    .rule = rule,
                    .first = transcript.first,
                    .foul_loses = rule == Rule::Renju && transcript.rule.find("fouls lose") != std::string::npos,
                    .passes = first_pass != transcript.moves.end()};
    const bool is_set_up = transcript.set_up || (options.passes && first_pass - transcript.moves.begin() < 3);
    if (auto problem = is_set_up ? std::nullopt : check(options)) return *problem;
    Game game = is_set_up ? Game::set_up(options, transcript.set_up.value_or(Board{options.size})) : Game{options};
    for (const Transcript::Move& move : transcript.moves) {
        if (&move == &transcript.moves.back() && ends_on_foul(transcript, game)) {
            options.foul_loses = true;
            game = game.after_moves(game.moves().size(), options);
        }
        auto next = game.play(move.point);
        if (!next) return illegal_move(transcript, game.moves().size(), next.error());
        game = *std::move(next);
    }
    return game;
}

// Tries the format's usual rule, freestyle and then standard: a game that goes on after six in a row cannot be
// freestyle. If black ends with six and white is said to have won, it was renju.
Parsed<Game> play_without_rule(const Transcript& transcript) {
    if (transcript.usual_rule) {
        if (auto usual = play_through(transcript, *transcript.usual_rule)) return usual;
    }
    auto freestyle = play_through(transcript, Rule::Freestyle);
    if (freestyle && freestyle->winning_line().size() > 5 && transcript.outcome &&
        transcript.outcome->winner == Stone::White) {
        auto renju = play_through(transcript, Rule::Renju);
        if (renju && renju->outcome() == Outcome{Stone::White, Ending::Foul}) return renju;
    }
    if (freestyle) return freestyle;
    auto standard = play_through(transcript, Rule::Standard);
    return standard ? standard : freestyle;
}

// Only the board decides a win by five. The stated result counts for what a board cannot show, such as a resignation.
Game with_stated_outcome(const Game& game, const std::optional<Outcome>& stated) {
    if (!stated || stated->ending == Ending::Five) return game;
    const bool claims_overline = stated->winner && !game.moves().empty() &&
                                 game.board().has(game.moves().back(), *stated->winner) &&
                                 stated->ending == Ending::Agreement &&
                                 makes_five(game.board(), game.moves().back(), *stated->winner, Rule::Freestyle);
    return claims_overline ? game : game.ended(*stated);
}

Record record_of(const Transcript& transcript, const Game& game) {
    return {.game = with_stated_outcome(game, transcript.outcome),
            .black = one_line(transcript.black),
            .white = one_line(transcript.white),
            .title = one_line(transcript.title),
            .played_at = transcript.played_at,
            .opening_stones = transcript.opening_stones,
            .tree = transcript.tree};
}

}  // namespace

std::vector<TextPart> parts_from(std::string_view text, std::span<const std::size_t> starts) {
    std::vector<TextPart> parts;
    std::size_t line = 1;
    std::size_t counted = 0;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        for (; counted < starts[i]; ++counted)
            line += text[counted] == '\n' || (text[counted] == '\r' && text[counted + 1] != '\n') ? 1 : 0;
        parts.push_back(
            {text.substr(starts[i], (i + 1 < starts.size() ? starts[i + 1] : text.size()) - starts[i]), line});
    }
    return parts;
}

ListedGame listed(const Transcript& transcript) {
    return {one_line(transcript.black), one_line(transcript.white), one_line(transcript.title), transcript.played_at,
            transcript.outcome};
}

Phrase too_many_nodes() { return Phrase("A game can have at most 1,000,000 moves, with all its variations."); }

Phrase too_many_games() { return Phrase("A file can have at most 1,000,000 games."); }

// Numeric codes are those of the Gomocup protocol. Editors made for Go write rules such
// as "Japanese", which count as none.
Parsed<std::optional<Rule>> stated_rule(std::string_view words) {
    const std::string text = ascii_lower(trim(words));
    const auto mentions = [&text](std::string_view word) { return text.find(word) != std::string::npos; };
    const bool names_renju_opening =
        mentions("yamaguchi") || mentions("soosyrv") || mentions("taraguchi") || mentions("连珠") || mentions("有禁");
    if (mentions("caro") || text == "8" || text == "9") {
        return Phrase("This is a game of Caro. Choose freestyle, standard or renju to read it by.");
    }
    if (mentions("renju") || mentions("rif") || names_renju_opening || text == "2" || text == "4")
        return std::optional{Rule::Renju};
    if (mentions("free") || mentions("fastgame") || text == "0") return std::optional{Rule::Freestyle};
    if (mentions("standard") || text == "1") return std::optional{Rule::Standard};
    return std::optional<Rule>{};
}

Parsed<Record> replay_transcript(const Transcript& transcript, std::optional<Rule> chosen_rule) {
    if (transcript.fault) return *transcript.fault;
    const auto rule = chosen_rule ? Parsed<std::optional<Rule>>{chosen_rule} : stated_rule(transcript.rule);
    if (!rule) return rule.error();
    const std::optional<Rule> known = *rule;
    const auto game = known ? play_through(transcript, *known) : play_without_rule(transcript);
    if (!game) return game.error();
    return record_of(transcript, *game);
}

std::optional<Record> unchecked_record(const Transcript& transcript, std::optional<Rule> chosen_rule) {
    const auto rule = chosen_rule ? Parsed<std::optional<Rule>>{chosen_rule} : stated_rule(transcript.rule);
    if (!rule || !transcript.tree) return std::nullopt;
    const GameTree& tree = *transcript.tree;
    const Rule taken = rule->value_or(transcript.usual_rule.value_or(Rule::Freestyle));
    return record_of(transcript, position_at(tree, tree.line_through(root_node).back(), taken));
}

Parsed<int> board_size(int width, int height) {
    if (width == height && width >= min_size && width <= max_size) return width;
    return Phrase("The record's board is {0} × {1}. It must be square, with 9 to 25 lines.", width, height);
}

std::optional<int> parse_integer(std::string_view text) {
    text = trim(text);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string ascii_lower(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string one_line(std::string_view text, std::size_t max_length) {
    constexpr std::size_t max_bytes_per_character = 4;
    std::u32string line = decode_utf8(trim(text).substr(0, max_length * max_bytes_per_character)).substr(0, max_length);
    std::ranges::replace_if(line, is_control_or_bidi, U' ');
    return std::string{trim(encode_utf8(line))};
}

}  // namespace goldstone::gomoku
