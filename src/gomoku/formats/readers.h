// The reader of each format, and how each is recognised. docs/records.md describes the formats.
#pragma once

#include <string_view>
#include <vector>

#include "gomoku/formats/psq.h"
#include "gomoku/formats/sgf.h"
#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {

// A pos string, or moves with their numbers.
Parsed<Transcript> read_move_list(std::string_view text, std::optional<int> chosen_size);

// PlayOK's games: tags in square brackets, and then numbered moves. There are no parts in a text of another kind.
std::vector<TextPart> split_tagged_games(std::string_view text);
Parsed<Transcript> read_tagged_game(TextPart part, std::optional<int> chosen_size);

// The {[C5]...} records of China's computer games contest.
std::vector<TextPart> split_c5(std::string_view text);
Parsed<Transcript> read_c5(TextPart part, std::optional<int> chosen_size);

// Yixin-Board's .sav.
bool looks_like_sav(std::string_view text);
Parsed<Transcript> read_sav(std::string_view text, std::optional<int> chosen_size);

// RenjuNet's .rif, which is XML.
bool looks_like_rif(std::string_view text);
// The encoding that an XML declaration names, or nothing.
std::string xml_encoding(std::string_view bytes);
Parsed<std::vector<ListedGame>> list_rif(std::string_view text);

// RenLib's .lib, which is one tree.
bool looks_like_renlib(std::string_view bytes);
Parsed<RecordFile> read_renlib(std::string_view bytes, const std::string& encoding);

}  // namespace goldstone::gomoku
