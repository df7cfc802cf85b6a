// Text for people that has not been put into a language yet.
#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace goldstone {

enum class Language : std::uint8_t { English, Chinese };

// An English pattern, with {0}, {1}... for its arguments. The pattern is the key into assets/translations, and is
// found there by the spelling `Phrase("...")`, with round brackets. Arguments are only ever text, never patterns.
class Phrase {
public:
    Phrase() = default;

    template <std::size_t N, class... Arguments>
    explicit Phrase(const char (&pattern)[N], const Arguments&... arguments)
        : pattern_{pattern}, arguments_{argument(arguments)...} {}

    // Text that reads the same in every language, such as a name or a system's error message.
    static Phrase verbatim(std::string text);

    std::string in(Language language) const;
    std::string english() const { return in(Language::English); }

    bool operator==(const Phrase&) const = default;

private:
    static Phrase argument(const Phrase& phrase) { return phrase; }
    static Phrase argument(std::string_view text) { return verbatim(std::string{text}); }
    static Phrase argument(std::integral auto number) { return verbatim(std::to_string(number)); }

    std::string_view pattern_;
    std::string verbatim_;
    std::vector<Phrase> arguments_;
};

// The machine let us down (a full disk, a port in use), as opposed to input that is wrong.
class Failure : public std::runtime_error {
public:
    explicit Failure(Phrase phrase) : std::runtime_error{phrase.english()}, phrase_{std::move(phrase)} {}
    const Phrase& phrase() const { return phrase_; }

private:
    Phrase phrase_;
};

}  // namespace goldstone
