#include "gomoku/formats/stated_facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/text.h"

namespace goldstone::gomoku {
namespace {

using Words = std::initializer_list<std::string_view>;
constexpr std::size_t not_found = std::string_view::npos;

std::size_t first_of(std::string_view text, Words words) {
    std::size_t first = not_found;
    for (const std::string_view word : words) first = std::min(first, text.find(word));
    return first;
}

bool has_any(std::string_view text, Words words) { return first_of(text, words) != not_found; }

// The colour whose word, or whose player's name, ends last in the text.
std::optional<Stone> last_named(std::string_view text, const Transcript& names) {
    const auto end_of = [&](Words words) {
        std::pair<std::size_t, std::size_t> last;
        for (const std::string_view word : words) {
            if (const auto at = text.rfind(word); !word.empty() && at != not_found)
                last = std::max(last, {at + word.size(), word.size()});
        }
        return last;
    };
    const auto black = end_of({"black", "黑", "黒", "흑", "先", ascii_lower(trim(names.black))});
    const auto white = end_of({"white", "白", "백", "后", "後", ascii_lower(trim(names.white))});
    if (black == white) return std::nullopt;
    return black > white ? Stone::Black : Stone::White;
}

std::optional<Outcome> read_result_in_words(std::string_view text, const Transcript& names) {
    const Ending ending = has_any(text, {"time", "超时", "超時", "時間"}) ? Ending::Timeout
                          : has_any(text, {"resign", "认输", "認輸", "投", "中盘", "中盤", "中押"})
                              ? Ending::Resignation
                          : has_any(text, {"forfeit", "弃权", "棄権"}) ? Ending::Abandoned
                                                                       : Ending::Agreement;
    // A name may have such a word in it, so it is the last that counts.
    for (const std::string_view win : {"胜", "勝", "승", " win", " won"}) {
        const auto at = text.rfind(win);
        if (const auto winner = at != not_found ? last_named(text.substr(0, at), names) : std::nullopt)
            return Outcome{winner, ending};
    }
    const auto loss = first_of(text, {"负", "負", "败", "敗", "输", "輸", "弃权", "超时", "禁手", " los", " resign"});
    if (const auto loser = loss != not_found ? last_named(text.substr(0, loss), names) : std::nullopt)
        return Outcome{opposite(*loser), ending};
    if (has_any(text, {"draw", "和", "平", "満局"})) return Outcome{std::nullopt, Ending::Agreement};
    return std::nullopt;
}

}  // namespace

// c-gomoku-cli writes B+1 for every kind of win, and gives the reason apart.
std::optional<Outcome> read_result(std::string_view result, const Transcript& names, std::string_view reason) {
    std::string text = ascii_lower(one_line(result, 500));
    const auto is = [&text](Words spellings) { return std::ranges::count(spellings, text) > 0; };
    if (is({"0", "jigo", "d", "1/2", "1/2-1/2", "0.5-0.5", "0.5:0.5", "½-½"}))
        return Outcome{std::nullopt, Ending::Agreement};
    if (is({"b", "black", "1-0", "1:0"})) text = "b+";
    if (is({"w", "white", "0-1", "0:1"})) text = "w+";
    if (!text.starts_with("b+") && !text.starts_with("w+")) return read_result_in_words(text, names);

    const Stone winner = text[0] == 'b' ? Stone::Black : Stone::White;
    const std::string how = text.substr(2);
    const std::string words = ascii_lower(reason);
    if (how.starts_with('r')) return Outcome{winner, Ending::Resignation};
    if (how.starts_with('t') || has_any(words, {"time"})) return Outcome{winner, Ending::Timeout};
    if (how == "five" || has_any(words, {"five"})) return Outcome{winner, Ending::Five};
    if (how.starts_with('f') || has_any(words, {"forbidden", "illegal", "crash"}))
        return Outcome{winner, Ending::Abandoned};
    return Outcome{winner, Ending::Agreement};
}

std::optional<Timestamp> read_date(std::string_view text) {
    // The year, month, day, hour, minute and second, whatever stands between them.
    std::array<int, 6> parts{};
    std::size_t count = 0;
    std::size_t date_end = 0;
    for (auto start = text.find_first_of("0123456789"); start != not_found && count < parts.size(); ++count) {
        const auto end = std::min(text.find_first_not_of("0123456789", start), text.size());
        parts[count] = parse_integer(text.substr(start, end - start)).value_or(0);
        if (count == 2) date_end = end;
        start = text.find_first_of("0123456789", end);
    }
    if (count < 3 || parts[0] < 1000) return std::nullopt;
    const std::string date = fmt::format("{:04}-{:02}-{:02}T", parts[0], parts[1], parts[2]);
    if (count == parts.size() && text.find(':', date_end) != not_found) {
        if (const auto exact = parse_iso8601(date + fmt::format("{:02}:{:02}:{:02}Z", parts[3], parts[4], parts[5])))
            return exact;
    }
    return parse_iso8601(date + "12:00:00Z");
}

}  // namespace goldstone::gomoku
