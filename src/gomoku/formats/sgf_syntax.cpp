#include "gomoku/formats/sgf_syntax.h"

#include <algorithm>

#include "core/text.h"
#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_letter(char c) { return is_upper(c) || is_lower(c); }
// Renju's programs have names such as 5A.
bool is_in_name(char c) { return is_letter(c) || (c >= '0' && c <= '9'); }

// Whether a value's closing bracket could be followed by this text. `surely` also asks what comes after ( ) and ;.
bool could_follow_value(std::string_view text, bool surely) {
    text = text.substr(0, 200);
    const auto next = text.find_first_not_of(surely ? " \t\r\n\v\f();" : blanks);
    if (next == std::string_view::npos || std::string_view{"[();"}.find(text[next]) != std::string_view::npos)
        return true;
    const std::string_view rest = text.substr(next);
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_in_name) - rest.begin());
    const auto after = rest.find_first_not_of(blanks, length);
    return length > 0 && (after == std::string_view::npos || rest[after] == '[');
}

// Whether a bracket belongs to a text whose writer did not escape it, as in PW[[北队]钱二].
bool is_inside_text(std::string_view name, std::string_view rest, int open_brackets) {
    if (name == "B" || name == "W") return false;
    const std::string_view line = rest.substr(
        0, std::min<std::size_t>(rest.substr(0, 1000).find_first_of(open_brackets > 0 ? "" : "\r\n"), 1000));
    if (line.find(']') == std::string_view::npos) return false;
    if (open_brackets > 0 && rest.starts_with('[')) return name == "PB" || name == "PW";
    if (open_brackets > 0) return !could_follow_value(rest, true);
    return !could_follow_value(rest, false) && line.find(']') < line.find('[');
}

class Scanner {
public:
    explicit Scanner(TextPart part) : text_{part.text}, line_{part.line} {}

    std::size_t line() const { return line_; }
    std::string_view rest() const { return text_.substr(position_); }
    bool done() const { return position_ == text_.size(); }
    char peek() const { return done() ? '\0' : text_[position_]; }

    // Consumes one character. Each kind of line end comes back as one '\n'.
    char take() {
        const char c = text_[position_++];
        if (c != '\r' && c != '\n') return c;
        if (c == '\r' && peek() == '\n') ++position_;
        ++line_;
        return '\n';
    }

    void skip_blanks() {
        while (blanks.find(peek()) != std::string_view::npos) take();
    }

    // Old files spell names out, as in PlayerBlack, and only the capitals count.
    std::string name() {
        std::string letters;
        while (is_in_name(peek())) letters += take();
        if (std::ranges::any_of(letters, is_upper)) std::erase_if(letters, is_lower);
        for (char& c : letters) c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
        // No property that matters is this long, and a name is copied for each of its values.
        return letters.substr(0, 12);
    }

    // Reads a value, starting at its opening bracket. Returns nothing if the text ends first.
    std::optional<std::string> value(std::string_view name) {
        std::string text;
        int open_brackets = 0;
        for (take(); !done();) {
            const char c = take();
            if (c == ']' && !is_inside_text(name, rest(), open_brackets)) return text;
            open_brackets = std::max(open_brackets + (c == '[') - (c == ']'), 0);
            if (c != '\\') {
                text += c;
            } else if (!done()) {
                const char escaped = take();
                if (escaped != '\n') text += escaped;
                if (escaped == ']' && open_brackets > 0) --open_brackets;
            }
        }
        return std::nullopt;
    }

private:
    std::string_view text_;
    std::size_t position_ = 0;
    std::size_t line_;
};

Phrase cut_off(std::size_t line) { return Phrase("The record is cut off on line {0}.", line); }

Phrase unexpected(std::size_t line, std::string_view text) {
    return Phrase("Line {0} is not valid SGF at “{1}”.", line, one_line(text, 20));
}

std::optional<Phrase> scan_property(Scanner& scanner, const SgfVisitor& visitor) {
    const std::string_view start = scanner.rest();
    const std::size_t first_line = scanner.line();
    const std::string name = scanner.name();
    scanner.skip_blanks();
    if (scanner.done()) return cut_off(first_line);
    if (name.empty() || scanner.peek() != '[') return unexpected(first_line, start);
    while (scanner.peek() == '[') {
        const std::size_t line = scanner.line();
        auto value = scanner.value(name);
        if (!value) return cut_off(line);
        if (auto problem = visitor.on_property({name, *std::move(value), line})) return problem;
        scanner.skip_blanks();
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> find_sgf(std::string_view text) {
    for (auto open = text.find('('); open != std::string_view::npos; open = text.find('(', open + 1)) {
        const auto next = text.find_first_not_of(blanks, open + 1);
        if (next != std::string_view::npos && text[next] == ';') {
            // Some programs leave out the first semicolon, and then this is only a variation.
            const auto first = text.find_first_not_of(blanks);
            return text[first] == '(' && text.substr(0, open).find('[') != std::string_view::npos ? first : open;
        }
    }
    const auto first = text.find_first_not_of(blanks);
    if (first != std::string_view::npos && text[first] == '(') return first;
    return std::nullopt;
}

std::vector<TextPart> split_sgf(std::string_view text) {
    const SgfVisitor ignore{[](char) {}, [](const SgfProperty&) { return std::optional<Phrase>{}; }};
    std::vector<std::size_t> starts;
    int damaged = 0;
    for (auto start = find_sgf(text).value_or(text.size()); start < text.size() && starts.size() <= max_listed_games;) {
        starts.push_back(start);
        const auto length = scan_sgf({text.substr(start)}, ignore);
        // Each damaged game may be scanned to the end of the text, so only a few are looked past.
        if (!length && ++damaged > 20) break;
        for (start = text.find('(', start + (length ? *length : 1)); start < text.size();
             start = text.find('(', start + 1)) {
            const std::string_view next = trim(text.substr(start + 1, 200));
            const std::string_view root = next.substr(0, next.find_first_of(";()", 1));
            const bool has_header = root.find("SZ[") != std::string_view::npos ||
                                    root.find("FF[") != std::string_view::npos ||
                                    root.find("PB[") != std::string_view::npos;
            if (has_header || (length && next.starts_with(';') && root.find('[') != std::string_view::npos)) break;
        }
    }
    return parts_from(text, starts);
}

// Depth is only counted, so no nesting can exhaust the stack.
Parsed<std::size_t> scan_sgf(TextPart part, const SgfVisitor& visitor) {
    Scanner scanner{part};
    std::size_t depth = 0;
    std::size_t last_line = scanner.line();
    for (; !scanner.done(); scanner.skip_blanks()) {
        last_line = scanner.line();
        const char next = scanner.peek();
        if (next != '(' && next != ')' && next != ';') {
            if (auto problem = scan_property(scanner, visitor)) return *problem;
            continue;
        }
        visitor.on_mark(scanner.take());
        if (next == '(') ++depth;
        if (next == ')' && --depth == 0) return part.text.size() - scanner.rest().size();
    }
    return cut_off(last_line);
}

std::string sgf_encoding(std::string_view bytes) {
    constexpr std::string_view opening = "CA[";
    const auto start = bytes.find(opening);
    if (start == std::string_view::npos) return {};
    const std::string_view rest = bytes.substr(start + opening.size(), 40);
    const std::string_view name = rest.substr(0, rest.find(']'));
    const auto plain = [](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_'; };
    return std::ranges::all_of(name, plain) ? std::string{name} : std::string{};
}

std::string sgf_point(Point point, int size) {
    if (point == pass) return {};
    return {static_cast<char>('a' + point.x), static_cast<char>('a' + size - 1 - point.y)};
}

std::optional<Point> read_sgf_point(std::string_view value, int size) {
    const std::string text = ascii_lower(trim(value));
    if (text.size() != 2 || !std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; })) {
        return std::nullopt;
    }
    return Point{text[0] - 'a', size - 1 - (text[1] - 'a')};
}

std::string sgf_property(std::string_view name, std::string_view value) {
    std::string text = std::string{name} + '[';
    for (const char c : value) {
        if (c == ']' || c == '\\') text += '\\';
        text += c;
    }
    return text + ']';
}

}  // namespace goldstone::gomoku
