#include "core/phrase.h"

#include "core/catalogue.h"

namespace goldstone {

namespace assets {
std::string_view chinese_catalogue();
}

namespace {

// A little-endian GNU .mo file from our own build: a header, then two tables of (length, offset).
Catalogue read_catalogue(std::string_view file) {
    const auto word = [file](std::size_t offset) {
        std::size_t value = 0;
        for (std::size_t i = 4; i-- > 0;) value = value << 8 | static_cast<unsigned char>(file[offset + i]);
        return value;
    };
    const auto entry = [&](std::size_t table, std::size_t i) {
        return file.substr(word(table + 8 * i + 4), word(table + 8 * i));
    };
    Catalogue catalogue;
    for (std::size_t i = 0; i < word(8); ++i) catalogue.emplace(entry(word(12), i), entry(word(16), i));
    return catalogue;
}

std::string_view translate(std::string_view pattern, Language language) {
    if (language == Language::English) return pattern;
    const Catalogue& chinese = chinese_phrases();
    const auto found = chinese.find(pattern);
    return found == chinese.end() ? pattern : found->second;
}

}  // namespace

const Catalogue& chinese_phrases() {
    static const Catalogue chinese = read_catalogue(assets::chinese_catalogue());
    return chinese;
}

Phrase Phrase::verbatim(std::string text) {
    Phrase phrase;
    phrase.verbatim_ = std::move(text);
    return phrase;
}

std::string Phrase::in(Language language) const {
    if (pattern_.empty()) return verbatim_;
    const std::string_view pattern = translate(pattern_, language);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool braced = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
        const auto index = braced ? static_cast<std::size_t>(pattern[i + 1] - '0') : arguments_.size();
        if (index < arguments_.size()) {
            text += arguments_[index].in(language);
            i += 2;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

}  // namespace goldstone
