#include "gomoku/record_file.h"

#include <memory>
#include <utility>

#include "core/encoding.h"
#include "gomoku/formats/readers.h"
#include "gomoku/formats/sgf_syntax.h"

namespace goldstone::gomoku {
namespace {

using Reader = Parsed<Transcript> (*)(std::string_view text, std::optional<int> chosen_size);

// The games of one file share its text.
Parsed<std::vector<ListedGame>> list_parts(const std::shared_ptr<const std::string>& text,
                                           const std::vector<TextPart>& parts,
                                           Parsed<Transcript> (*read)(TextPart, std::optional<int>)) {
    if (parts.size() > max_listed_games) return too_many_games();
    std::vector<ListedGame> games;
    for (const TextPart& part : parts) {
        const auto transcribe = [text, part, read](std::optional<int> size) { return read(part, size); };
        // No size refuses a point, so the list has even a game whose size is yet to be given.
        const auto transcript = parts.size() > 1 ? transcribe(max_size) : Parsed<Transcript>{Phrase{}};
        games.push_back(transcript ? listed(*transcript) : ListedGame{});
        games.back().transcribe = transcribe;
    }
    return games;
}

Parsed<std::vector<ListedGame>> list_games(std::string decoded, std::size_t file_bytes) {
    const auto text = std::make_shared<const std::string>(std::move(decoded));
    // A name in a psq file may look like the start of a game in another format.
    if (!has_psq_signature(*text)) {
        if (looks_like_rif(*text)) return list_rif(*text);
        if (const auto parts = split_c5(*text); !parts.empty()) return list_parts(text, parts, read_c5);
        if (const auto parts = split_tagged_games(*text); !parts.empty())
            return list_parts(text, parts, read_tagged_game);
    }
    const bool is_psq = looks_like_psq(*text);
    if (!is_psq && find_sgf(*text)) return list_parts(text, split_sgf(*text), read_sgf);

    if (file_bytes > max_record_mib << 20) return Phrase("A game record can be at most {0} MiB.", max_record_mib);
    const Reader read = is_psq ? read_psq : looks_like_sav(*text) ? read_sav : read_move_list;
    return std::vector{ListedGame{.transcribe = [text, read](std::optional<int> size) { return read(*text, size); }}};
}

Parsed<Transcript> transcribe_with(const ListedGame& game, const RecordHints& hints) {
    if (auto problem = check(Options{.size = hints.size.value_or(default_record_size)})) return *problem;
    return game.transcribe(hints.size);
}

}  // namespace

Parsed<Record> ListedGame::read(const RecordHints& hints) const {
    const auto transcript = transcribe_with(*this, hints);
    if (!transcript) return transcript.error();
    return replay_transcript(*transcript, hints.rule);
}

std::optional<Record> ListedGame::read_unchecked(const RecordHints& hints) const {
    const auto transcript = transcribe_with(*this, hints);
    return transcript ? unchecked_record(*transcript, hints.rule) : std::nullopt;
}

Parsed<RecordFile> read_record_file(std::string bytes, const std::string& encoding) {
    const std::size_t size = bytes.size();
    if (size > max_collection_mib << 20) return Phrase("A file of games can be at most {0} MiB.", max_collection_mib);
    if (looks_like_renlib(bytes)) return read_renlib(bytes, encoding);
    if (bytes.ends_with('\x1A') && bytes.find('\0') == std::string::npos) bytes.pop_back();  // DOS's end of file
    const std::string declared = looks_like_rif(bytes) ? xml_encoding(bytes) : sgf_encoding(bytes);
    auto decoded = decode_with_name(std::move(bytes), encoding, declared);
    if (!decoded)
        return encoding.empty() ? Phrase("This is neither text nor a RenLib library, so it is not a record.")
                                : decoded.error();

    auto games = list_games(std::move(decoded->text), size);
    if (!games) return games.error();
    return RecordFile{*std::move(games), decoded->encoding, decoded->assumed};
}

Parsed<Record> read_record(std::string bytes, const RecordHints& hints) {
    const auto file = read_record_file(std::move(bytes), hints.encoding);
    return file ? file->games.front().read(hints) : file.error();
}

}  // namespace goldstone::gomoku
