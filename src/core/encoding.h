// Text files in the encodings that people's programs save.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "core/result.h"

namespace goldstone {

// Converts from an encoding that iconv knows by name. Returns nothing if it is unknown or the bytes are invalid in it.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

// A file's text as UTF-8, without a byte-order mark. Recognises UTF-8, UTF-16 and UTF-32 by a mark, UTF-16 by its zero
// bytes, then tries UTF-8, the encoding that the file `declared`, GB18030 and Windows-1252. Empty if it is not text.
std::optional<std::string> decode_text(std::string bytes, const std::string& declared = {});

struct DecodedText {
    std::string text;
    std::string encoding;
    bool assumed = false;  // the bytes are not Unicode, and nobody named their encoding
};

// The same, for a reader that tells the user which encoding was assumed. One that the user has `chosen` outranks all
// but a byte-order mark.
Parsed<DecodedText> decode_with_name(std::string bytes, const std::string& chosen = {},
                                     const std::string& declared = {});

// What to tell the user of an encoding that was assumed.
Phrase note_on_encoding(const std::string& encoding);

}  // namespace goldstone
