// Text in the language that the window is showing.
#pragma once

#include <string>

#include "core/phrase.h"

namespace goldstone::ui {

Language language();
void set_language(Language language);

inline std::string tr(const Phrase& phrase) { return phrase.in(language()); }

// The arguments are those of a Phrase: text, whole numbers and other phrases.
template <std::size_t N, class... Arguments>
std::string tr(const char (&pattern)[N], const Arguments&... arguments) {
    return tr(Phrase{pattern, arguments...});
}

}  // namespace goldstone::ui
