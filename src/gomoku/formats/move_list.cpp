// Moves written out as text: a pos string, numbered moves, and PlayOK's numbered moves under their tags.
#include <algorithm>
#include <map>
#include <utility>

#include "core/lines.h"
#include "core/text.h"
#include "gomoku/formats/readers.h"
#include "gomoku/formats/stated_facts.h"

namespace goldstone::gomoku {
namespace {

// No game's moves are longer than this, and folding is slow.
constexpr std::size_t longest_to_fold = 32'768;

// Folding reads the full-width letters and digits of a Chinese keyboard, and the spaces of a printed page.
std::string folded(std::string_view text) {
    text = trim(text);
    return text.size() > longest_to_fold ? std::string{text} : fold(one_line(text, text.size()));
}

bool starts_with_digit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

// The words of numbered moves, without what stands between them and without {comments}.
std::vector<std::string_view> move_words(std::string_view text) {
    constexpr std::string_view between = " .,;:()";
    std::vector<std::string_view> words;
    while (!text.empty()) {
        if (text.starts_with('{')) text.remove_prefix(std::min(text.find('}'), text.size() - 1) + 1);
        for (const std::string_view sign : {"、", "。"}) text.remove_prefix(text.starts_with(sign) ? sign.size() : 0);
        const std::size_t end = std::min(text.find_first_of(between), text.size());
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        const bool number_ends = digits > 0 && digits < end && text[digits] != '-' && text[digits] != '/';
        const std::size_t length = number_ends ? digits : end;
        if (length > 0) words.push_back(text.substr(0, length));
        text.remove_prefix(std::min(std::max<std::size_t>(length, 1), text.size()));
    }
    return words;
}

// Every word but a number is a turn of one of the two seats: a stone, a choice of colour, or a blank. A number counts
// either the turns or their pairs.
std::optional<Phrase> read_numbered(std::string_view text, Transcript& transcript) {
    std::size_t turns = 0;
    bool counts_turns = true;
    bool counts_pairs = true;
    bool first_seat_is_black = true;
    for (const std::string_view word : move_words(text)) {
        if (const auto number = parse_integer(word)) {
            counts_turns = counts_turns && std::cmp_equal(*number, turns + 1);
            counts_pairs = counts_pairs && turns % 2 == 0 && std::cmp_equal(*number, turns / 2 + 1);
            if (counts_turns || counts_pairs) continue;
            return Phrase("The number {0} comes after move {1}, so a move is missing or repeated.", *number,
                          transcript.moves.size());
        }
        if (starts_with_digit(word) || word == "*") {
            if (!transcript.outcome) transcript.outcome = read_result(word, {});
            if (transcript.outcome || word == "*") break;
        }
        const bool first_seat = turns++ % 2 == 0;
        if (word == "resign" || word == "resigns") {
            transcript.outcome = {first_seat ? Stone::White : Stone::Black, Ending::Resignation};
            break;
        }
        if (word == "black" || word == "white") {
            first_seat_is_black = first_seat == (word == "black");
            transcript.opening_stones = transcript.moves.size();
        } else if (const auto point = parse_point(word)) {
            if (transcript.opening_stones > 0) first_seat_is_black = first_seat == (transcript.moves.size() % 2 == 0);
            transcript.moves.push_back({*point});
        } else if (word != "--") {
            return Phrase("Move {0} should be a point such as h8, but is “{1}”.", transcript.moves.size() + 1,
                          one_line(word, 12));
        }
    }
    // The tags and the result go by the seats.
    if (first_seat_is_black) return std::nullopt;
    std::swap(transcript.black, transcript.white);
    if (transcript.outcome && transcript.outcome->winner)
        transcript.outcome->winner = opposite(*transcript.outcome->winner);
    return std::nullopt;
}

// [Name "value"]
std::optional<std::pair<std::string, std::string_view>> take_tag(std::string_view& text) {
    const std::string_view rest = trim(text);
    const auto name_end = rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 1);
    if (!rest.starts_with('[') || name_end == std::string_view::npos || !rest.substr(name_end).starts_with(" \""))
        return std::nullopt;
    const auto end = rest.substr(0, 2000).find("\"]", name_end + 2);
    if (end == std::string_view::npos) return std::nullopt;
    text = rest.substr(end + 2);
    return std::pair{ascii_lower(rest.substr(1, name_end - 1)), rest.substr(name_end + 2, end - name_end - 2)};
}

}  // namespace

Parsed<Transcript> read_move_list(std::string_view text, std::optional<int> chosen_size) {
    const std::string plain = folded(text);
    Transcript transcript{.size = chosen_size.value_or(default_record_size), .size_assumed = !chosen_size};
    if (plain.starts_with('1') && !starts_with_digit(plain.substr(1, 1))) {
        if (auto problem = read_numbered(plain, transcript)) return *problem;
    } else {
        const auto points = parse_pos(plain);
        if (!points)
            return parse_point(plain.substr(0, 2))
                       ? points.error()
                       : Phrase("This is not a record in a format that Goldstone reads. {0}", points.error());
        for (const Point point : *points) transcript.moves.push_back({point});
        // Bare moves cannot say that the game ended there, so a foul among them is taken for a slip.
        transcript.may_end_on_foul = false;
    }
    if (transcript.moves.empty()) return Phrase("The record is empty.");
    return transcript;
}

std::vector<TextPart> split_tagged_games(std::string_view text) {
    std::vector<std::size_t> starts;
    for (std::string_view rest = trim(text); !rest.empty() && starts.size() <= max_listed_games;) {
        const auto start = static_cast<std::size_t>(rest.data() - text.data());
        if (take_tag(rest)) {
            starts.push_back(start);
            while (take_tag(rest)) {
            }
        } else if (starts.empty()) {
            break;
        } else {
            take_line(rest);
        }
    }
    return parts_from(text, starts);
}

Parsed<Transcript> read_tagged_game(TextPart part, std::optional<int> chosen_size) {
    std::map<std::string, std::string_view> tags;
    while (auto tag = take_tag(part.text)) tags.insert(*std::move(tag));
    const auto known = [&](const char* name) { return std::string{tags[name] == "?" ? "" : tags[name]}; };
    // PlayOK's GameType is the game's number, and then the board's size.
    const std::string_view type = tags["gametype"];
    const auto comma = type.find(',');
    const auto stated = comma != std::string_view::npos
                            ? parse_integer(type.substr(comma + 1, type.find(',', comma + 1) - comma - 1))
                            : std::nullopt;
    const auto size =
        chosen_size || !stated ? Parsed<int>{chosen_size.value_or(default_record_size)} : board_size(*stated, *stated);
    if (!size) return size.error();

    Transcript transcript{.size = *size,
                          .size_assumed = !chosen_size && !stated,
                          .rule = known("rule"),
                          .outcome = read_result(tags["result"], {}),
                          .black = known("black"),
                          .white = known("white"),
                          .title = known("event"),
                          .played_at = read_date(tags["date"]),
                          .usual_rule = Rule::Standard};
    if (auto problem = read_numbered(folded(part.text), transcript)) return *problem;
    return transcript;
}

}  // namespace goldstone::gomoku
