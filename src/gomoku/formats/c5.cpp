// {[C5][first team][second team][result][time and place][contest];B(H,8);W(H,9)}
#include <algorithm>
#include <array>

#include "core/text.h"
#include "gomoku/formats/readers.h"
#include "gomoku/formats/stated_facts.h"

namespace goldstone::gomoku {
namespace {

// Takes the fields in square brackets off the text. A team's name may have brackets of its own.
std::vector<std::string_view> take_c5_fields(std::string_view& text) {
    std::vector<std::string_view> fields;
    for (auto open = text.find_first_not_of("{; \t\r\n"); open != std::string_view::npos && text[open] == '[';
         open = text.find_first_not_of("; \t\r\n")) {
        std::size_t end = open + 1;
        for (int depth = 1; end < text.size() && depth > 0; ++end) depth += (text[end] == '[') - (text[end] == ']');
        fields.push_back(text.substr(open + 1, end - open - 2));
        text.remove_prefix(end);
    }
    return fields;
}

}  // namespace

std::vector<TextPart> split_c5(std::string_view text) {
    std::vector<std::size_t> starts;
    for (auto open = text.find('{'); open != std::string_view::npos && starts.size() <= max_listed_games;
         open = text.find('{', open + 1)) {
        if (ascii_lower(trim(text.substr(open + 1, 16))).starts_with("[c5]")) starts.push_back(open);
    }
    // In SGF, such a record can only be somebody's comment.
    if (!starts.empty() && text.substr(0, starts.front()).find('[') != std::string_view::npos) return {};
    return parts_from(text, starts);
}

Parsed<Transcript> read_c5(TextPart part, std::optional<int> chosen_size) {
    std::string_view rest = part.text;
    std::vector<std::string_view> fields = take_c5_fields(rest);
    fields.resize(6);
    Transcript transcript{.size = chosen_size.value_or(default_record_size),
                          .size_assumed = !chosen_size,
                          .black = std::string{fields[1]},
                          .white = std::string{fields[2]},
                          .title = std::string{fields[5]},
                          .played_at = read_date(fields[4]),
                          .usual_rule = Rule::Renju};
    transcript.outcome = read_result(fields[3], transcript);

    const auto end = rest.find('}');
    if (end == std::string_view::npos) return Phrase("The record is cut off on line {0}.", part.line);
    std::string moves = fold(one_line(rest.substr(0, end), 65'536));
    std::erase(moves, ' ');
    // A move may be followed by MARK[n], the program's opinion of it.
    for (std::size_t start = 0, stop = 0; start < moves.size(); start = stop + 1) {
        stop = std::min(moves.find(';', start), moves.size());
        const std::string move = moves.substr(start, stop - start);
        if (move.empty()) continue;
        const auto close = move.find(')');
        const bool well_formed = close != std::string::npos && close > 4 && move[1] == '(' && move[3] == ',' &&
                                 (move[0] == 'b' || move[0] == 'w') && move.find('(', close) == std::string::npos;
        const auto point = well_formed ? parse_point(move[2] + move.substr(4, close - 4)) : std::nullopt;
        const std::size_t number = transcript.moves.size() + 1;
        if (!point) return Phrase("Move {0} should be written as B(H,8) is, but is “{1}”.", number, one_line(move, 20));
        const Stone stone = move[0] == 'b' ? Stone::Black : Stone::White;
        if (number == 1) transcript.first = stone;
        if ((stone == transcript.first) != (number % 2 == 1))
            return Phrase("Move {0} on line {1} has the same colour as the move before it.", number, part.line);
        transcript.moves.push_back({*point});
    }
    return transcript;
}

}  // namespace goldstone::gomoku
