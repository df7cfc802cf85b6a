#include "ui/kit/wrap.h"

#include <utf8proc.h>

namespace goldstone::ui {
namespace {

// A width that was measured and then carried through a layout may come back a little smaller.
constexpr float slack = 0.05F;

bool is_among(char32_t character, std::u32string_view set) { return set.find(character) != set.npos; }
bool is_gap(char32_t character) { return is_among(character, U" \t\r\n\u3000"); }
bool is_wide(char32_t character) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2; }

bool may_break(char32_t before, char32_t after) {
    if (is_gap(after)) return false;
    if (is_gap(before)) return true;
    if (is_among(after, U"，。、；：？！）》〉」』】〕”’…—％,.;:?!)]}%")) return false;
    if (is_among(before, U"（《〈「『【〔“‘([{")) return false;
    return is_wide(before) || is_wide(after) || (before == U'-' && after > U'9');
}

std::u32string_view without_trailing_gap(std::u32string_view content) {
    while (!content.empty() && is_gap(content.back())) content.remove_suffix(1);
    return content;
}

void wrap_paragraph(std::u32string_view content, float width, const Advance& advance,
                    std::vector<std::u32string_view>& lines) {
    const std::vector<std::size_t> bounds = character_boundaries(content);
    std::size_t start = 0;
    std::size_t last_break = 0;
    float used = 0;
    for (std::size_t i = 0; i + 1 < bounds.size(); ++i) {
        const std::size_t at = bounds[i];
        if (at > start && may_break(content[at - 1], content[at])) last_break = at;
        const float next = width_of(content.substr(at, bounds[i + 1] - at), advance);
        while (used + next > width + slack && at > start && !is_gap(content[at])) {
            const std::size_t end = last_break > start ? last_break : at;
            lines.push_back(without_trailing_gap(content.substr(start, end - start)));
            start = end;
            used = width_of(content.substr(start, at - start), advance);
        }
        used += next;
    }
    lines.push_back(without_trailing_gap(content.substr(start)));
}

}  // namespace

std::vector<std::size_t> character_boundaries(std::u32string_view content) {
    std::vector<std::size_t> bounds{0};
    bounds.reserve(content.size() + 1);
    utf8proc_int32_t context = 0;
    for (std::size_t i = 1; i < content.size(); ++i) {
        const auto before = static_cast<utf8proc_int32_t>(content[i - 1]);
        if (utf8proc_grapheme_break_stateful(before, static_cast<utf8proc_int32_t>(content[i]), &context)) {
            bounds.push_back(i);
            context = 0;
        }
    }
    if (!content.empty()) bounds.push_back(content.size());
    return bounds;
}

float width_of(std::u32string_view content, const Advance& advance) {
    float width = 0;
    for (const char32_t character : content) width += advance(character);
    return width;
}

std::vector<std::u32string_view> wrap(std::u32string_view content, float width, const Advance& advance) {
    std::vector<std::u32string_view> lines;
    while (!content.empty()) {
        const std::size_t end = std::min(content.find(U'\n'), content.size());
        wrap_paragraph(content.substr(0, end), width, advance, lines);
        content.remove_prefix(std::min(end + 1, content.size()));
    }
    return lines;
}

std::u32string shorten(std::u32string_view content, float width, const Advance& advance) {
    if (width_of(content, advance) <= width + slack) return std::u32string{content};
    float used = advance(U'…');
    if (used > width + slack) return {};
    std::size_t kept = 0;
    for (const std::size_t end : character_boundaries(content)) {
        used += width_of(content.substr(kept, end - kept), advance);
        if (used > width + slack) break;
        kept = end;
    }
    return std::u32string{without_trailing_gap(content.substr(0, kept))} + U'…';
}

}  // namespace goldstone::ui
