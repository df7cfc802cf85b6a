#include "gomoku/record.h"

#include <algorithm>
#include "gomoku/formats/psq.h"
#include "gomoku/formats/sgf.h"
#include "gomoku/study/tree.h"

namespace goldstone::gomoku {
std::string_view name_of(Format format) {
    if (format == Format::Sgf) return "sgf";
    return format == Format::Psq ? "psq" : "pos";
}

std::optional<Format> parse_format(std::string_view name) {
    for (const Format format : {Format::Sgf, Format::Psq, Format::Pos}) {
        if (name_of(format) == name) return format;
    }
    return std::nullopt;
}

std::size_t opening_stones_of(const Record& record) {
    return std::max(record.opening_stones, record.game.opening_length());
}

std::vector<Phrase> losses_in(Format format, const Record& record) {
    std::vector<Phrase> losses;
    if (format == Format::Sgf) return losses;
    if (record.game.options().first == Stone::White)
        losses.push_back(Phrase(
            "White began this game. Only SGF can say so: in {0} the colours will read back swapped.", name_of(format)));
    if (format == Format::Psq && std::ranges::count(record.game.moves(), pass) > 0)
        losses.push_back(Phrase("This format has no passes, so the file ends before the first. SGF has them."));
    if (record.tree && record.tree->is_annotated())
        losses.push_back(Phrase("This format holds the main line alone. SGF keeps variations, comments and marks."));
    return losses;
}

bool can_hold(Format format, const Record& record) {
    return format == Format::Sgf || record.game.set_up_stones().empty();
}

std::string write_record(const Record& record, Format format) {
    if (format == Format::Sgf) return write_sgf(record);
    return format == Format::Psq ? write_psq(record) : to_pos(record.game.moves()) + '\n';
}

}  // namespace goldstone::gomoku
