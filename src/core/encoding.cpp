#include "core/encoding.h"

#include <array>

#include "core/text.h"

namespace goldstone {
namespace {

using namespace std::string_view_literals;

// Digits and separators are ASCII, so in UTF-16 the zero bytes gather at even or at odd offsets.
const char* unmarked_utf16(std::string_view bytes) {
    std::array<std::size_t, 2> zeros{};
    const std::string_view start = bytes.substr(0, 4096);
    for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
    if (zeros[0] + zeros[1] <= start.size() / 8) return nullptr;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::optional<DecodedText> decode_any(std::string bytes, const std::string& declared) {
    const auto as = [&](const char* encoding) -> std::optional<DecodedText> {
        auto text = to_utf8(bytes, encoding);
        return text ? std::optional{DecodedText{*std::move(text), encoding}} : std::nullopt;
    };
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return as("UTF-32");
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return as("UTF-16");
    if (const char* encoding = unmarked_utf16(bytes)) return as(encoding);
    if (is_utf8(bytes)) return DecodedText{std::move(bytes), "UTF-8"};
    if (auto decoded = as(declared.c_str())) return decoded;
    for (const char* encoding : {"GB18030", "WINDOWS-1252"}) {
        if (auto text = to_utf8(bytes, encoding)) return DecodedText{*std::move(text), encoding, true};
    }
    return std::nullopt;
}

}  // namespace

Parsed<DecodedText> decode_with_name(std::string bytes, const std::string& chosen, const std::string& declared) {
    const bool marked =
        bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::optional<DecodedText> decoded;
    if (chosen.empty() || marked) {
        decoded = decode_any(std::move(bytes), declared);
    } else if (auto text = to_utf8(bytes, chosen)) {
        decoded = {*std::move(text), chosen};
    } else if (to_utf8({}, chosen)) {
        return Phrase("The file is not in the encoding {0}.", chosen);
    } else {
        return Phrase("“{0}” is not the name of an encoding, as GB18030, BIG5, SHIFT_JIS and WINDOWS-1252 are.",
                      chosen);
    }
    if (!decoded || decoded->text.find('\0') != std::string::npos) return Phrase("This is not a text file.");
    if (decoded->text.starts_with("\xEF\xBB\xBF")) decoded->text.erase(0, 3);
    return *std::move(decoded);
}

std::optional<std::string> decode_text(std::string bytes, const std::string& declared) {
    auto decoded = decode_with_name(std::move(bytes), {}, declared);
    return decoded ? std::optional{std::move(decoded->text)} : std::nullopt;
}

Phrase note_on_encoding(const std::string& encoding) {
    return Phrase("The file is not in Unicode, and was read as {0}. If names look wrong, choose another encoding.",
                  encoding);
}

}  // namespace goldstone
