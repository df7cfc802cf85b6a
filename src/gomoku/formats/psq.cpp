#include "gomoku/formats/psq.h"

#include <algorithm>

#include "core/lines.h"
#include "core/text.h"

namespace goldstone::gomoku {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view signature = "piskvork";

struct Line {
    std::string_view text;
    std::size_t number;
    bool terminated;
};

// The text's lines, trimmed, without the blank ones.
std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const bool terminated = text.find_first_of("\r\n") != std::string_view::npos;
        if (const auto line = trim(take_line(text)); !line.empty()) lines.push_back({line, number, terminated});
    }
    return lines;
}

// Takes the first field off `text`, and its separator too.
std::string_view take_field(std::string_view& text, char separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

struct Header {
    int width;
    int height;
    bool second_player_began;
};

// "Piskvorky 15x15, 11:11, 0": the size, the two players' levels, and which of them began.
std::optional<Header> read_header(std::string_view line) {
    const std::string lower = ascii_lower(line);
    const auto start = lower.find_first_of(digits);
    if (!has_psq_signature(line) || start == std::string::npos) return std::nullopt;
    std::string_view rest = std::string_view{lower}.substr(start);
    const auto width = parse_integer(take_field(rest, 'x'));
    const auto height = parse_integer(take_field(rest, ','));
    if (!width || !height) return std::nullopt;
    take_field(rest, ',');
    return Header{*width, *height, parse_integer(rest) == 1};
}

// "x,y" or "x,y,ms", from 1 at the top left.
std::optional<Point> read_move(std::string_view line, int size) {
    const auto x = parse_integer(take_field(line, ','));
    const auto y = parse_integer(take_field(line, ','));
    if (!x || !y || (!line.empty() && !parse_integer(line))) return std::nullopt;
    const auto bounded = [](int coordinate) { return std::clamp(coordinate, 0, 100); };
    return Point{bounded(*x) - 1, size - bounded(*y)};
}

bool starts_like_move(std::string_view line) {
    return line.find(',') != std::string_view::npos && parse_integer(take_field(line, ','));
}

// Gomocup ends a file with a code and the league, as in "1,Renju". The code does not say which colour won.
std::optional<std::string_view> read_league(std::string_view line) {
    if (!parse_integer(take_field(line, ','))) return std::nullopt;
    line = trim(line);
    const bool is_word = line.size() >= 4 && line[0] >= 'A' && line.find(',') == std::string_view::npos;
    return is_word ? std::optional{line} : std::nullopt;
}

// Whether the last line was truncated: "10,1" may be all that is left of "10,12,5", and "10" of either.
bool is_cut_off(const Line& line, const Line& previous) {
    if (line.terminated || line.text == "0" || line.text.find_first_not_of("0123456789,") != std::string_view::npos) {
        return false;
    }
    return starts_like_move(previous.text) &&
           std::ranges::count(line.text, ',') < std::ranges::count(previous.text, ',');
}

Phrase not_a_move(const Line& line) {
    return Phrase("Line {0} should be a move such as 8,8,0, but is “{1}”.", line.number, one_line(line.text, 20));
}

std::string_view unquoted(std::string_view name) {
    const bool quoted = name.size() >= 2 && name.front() == '"' && name.back() == '"';
    return quoted ? name.substr(1, name.size() - 2) : name;
}

// Quotes keep a name from being read as a move or a code.
std::string name_line(std::string_view name) {
    const std::string line = one_line(name);
    const bool plain = !line.empty() && line.find_first_of("0123456789+-\"") != 0;
    return (plain ? line : '"' + line + '"') + '\n';
}

// After the moves come the players' names, codes and the league, each of them optional.
std::optional<Phrase> read_trailer(std::span<const Line> lines, Transcript& transcript) {
    std::vector<std::string_view> names;
    for (const Line& line : lines) {
        if (read_move(line.text, transcript.size)) return not_a_move(lines.front());
        if (const auto league = read_league(line.text)) {
            transcript.rule = *league;
        } else if (starts_like_move(line.text)) {
            return not_a_move(line);
        } else if (!parse_integer(line.text)) {
            names.push_back(unquoted(line.text));
        }
    }
    if (names.size() >= 2) {
        transcript.black = names[0];
        transcript.white = names[1];
    }
    return std::nullopt;
}

}  // namespace

bool has_psq_signature(std::string_view text) {
    return ascii_lower(trim(text).substr(0, signature.size())) == signature;
}

bool looks_like_psq(std::string_view text) {
    text = trim(text);
    return has_psq_signature(text) || starts_like_move(take_line(text));
}

Parsed<Transcript> read_psq(std::string_view text, std::optional<int> chosen_size) {
    const std::vector<Line> lines = lines_of(text);
    const auto header = lines.empty() ? std::nullopt : read_header(lines.front().text);
    if (!header) return Phrase("The first line should be a psq header such as “Piskvorky 15x15, 0:0, 0”.");
    const auto size = chosen_size ? Parsed<int>{*chosen_size} : board_size(header->width, header->height);
    if (!size) return size.error();

    Transcript transcript{.size = *size};
    std::size_t next = 1;
    for (; next < lines.size(); ++next) {
        const Line& line = lines[next];
        if (is_cut_off(line, lines[next - 1])) return Phrase("The record is cut off on line {0}.", line.number);
        const auto point = read_move(line.text, *size);
        if (!point) break;
        transcript.moves.push_back({*point, line.number});
    }
    if (auto problem = read_trailer(std::span{lines}.subspan(next), transcript)) return *problem;
    if (header->second_player_began) std::swap(transcript.black, transcript.white);
    return transcript;
}

std::string write_psq(const Record& record) {
    const Options& options = record.game.options();
    const std::string size = std::to_string(options.size);
    std::string text = "Piskvorky " + size + 'x' + size + ", 0:0, 0\n";
    for (const Point move : record.game.moves()) {
        if (move == pass) break;
        text += std::to_string(move.x + 1) + ',' + std::to_string(options.size - move.y) + ",0\n";
    }
    if (!record.black.empty() || !record.white.empty()) {
        const bool black_began = options.first == Stone::Black;
        text += name_line(black_began ? record.black : record.white);
        text += name_line(black_began ? record.white : record.black);
    }
    text += "-1\n";
    if (options.rule != Rule::Freestyle) text += options.rule == Rule::Renju ? "0,Renju\n" : "0,Standard\n";
    return text;
}

}  // namespace goldstone::gomoku
