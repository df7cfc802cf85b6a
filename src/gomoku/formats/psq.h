// Piskvork's psq format, in which Gomocup publishes its games.
#pragma once

#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {

// Whether the text is psq. That includes a file that has lost its header, so that the error can say so.
bool looks_like_psq(std::string_view text);
// Whether the text begins as only a psq file does.
bool has_psq_signature(std::string_view text);

Parsed<Transcript> read_psq(std::string_view text, std::optional<int> chosen_size);
std::string write_psq(const Record& record);

}  // namespace goldstone::gomoku
