#include "workbook/number_format.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/time.h"

namespace goldstone::workbook {
namespace {

// Applies a format of zeros with fixed text around them, such as 000000 or "S"0000. Any other leaves the digits alone.
std::string in_format(const std::string& digits, std::string_view format) {
    std::array<std::string, 2> around;
    std::size_t width = 0;
    bool quoted = false;
    bool escaped = false;
    for (const char c : format.substr(0, format.find(';'))) {
        if (std::exchange(escaped, false) || (quoted && c != '"')) {
            around[width > 0 ? 1 : 0] += c;
        } else if (c == '"' || c == '\\') {
            (c == '"' ? quoted : escaped) = !quoted;
        } else if (c == '0' && around[1].empty()) {
            ++width;
        } else {
            return digits;
        }
    }
    return around[0] + std::string(width - std::min(width, digits.size()), '0') + digits + around[1];
}

// The code without its fixed text, colours and locales.
std::string symbols_of(std::string_view code) {
    std::string symbols;
    char closer = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const char c = code[i];
        if (closer != 0) {
            if (c == closer) closer = 0;
        } else if (c == '"' || c == '[') {
            closer = c == '[' ? ']' : c;
        } else if (c == '\\' || c == '_' || c == '*') {
            ++i;
        } else {
            symbols += c;
        }
    }
    return symbols;
}

bool is_date(unsigned id, std::string_view symbols) {
    if (!symbols.empty()) return symbols.find_first_of("ydhsYDH") != std::string_view::npos && symbols != "Standard";
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
}

// Days count from the end of 1899.
std::string date_text(double days) {
    constexpr double days_before_1970 = 25'569;
    std::string text = iso8601(Timestamp{std::chrono::seconds{std::llround((days - days_before_1970) * 86'400)}});
    text[10] = ' ';
    return days < 1 ? text.substr(11, 8) : text.substr(0, days == std::floor(days) ? 10 : 19);
}

}  // namespace

std::string number_text(double number, const NumberFormat& format) {
    constexpr double last_day = 100'000;
    const std::string symbols = symbols_of(format.code);
    if (number >= 0 && number < last_day && is_date(format.id, symbols)) return date_text(number);
    if (format.id == 9 || format.id == 10 || symbols.find('%') != std::string::npos)
        return fmt::format("{:.13g}%", 100 * number);
    // The digits after the 15th have become zeros, so it is written as a spreadsheet would show it.
    if (number >= 1e15) return fmt::format("{:.6g}E+15", number / 1e15);
    const std::string digits = fmt::format("{:.15g}", number);
    return number >= 0 && number == std::floor(number) ? in_format(digits, format.code) : digits;
}

}  // namespace goldstone::workbook
