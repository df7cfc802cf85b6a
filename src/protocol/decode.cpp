#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/codec.h"
#include "protocol/schema.h"

namespace goldstone::protocol {
namespace {

using Json = nlohmann::json;

// Thrown with what a value should have been; the field's path is added on the way out.
struct Mismatch {
    std::string expected;
    std::string path;
};

void expect(bool holds, const char* expected) {
    if (!holds) throw Mismatch{expected, {}};
}

template <class T>
T expect(std::optional<T> value, const char* expected) {
    expect(value.has_value(), expected);
    return *std::move(value);
}

class Reader {
public:
    explicit Reader(const Json& object) : object_{object} {}

    template <class... Fields>
    void operator()([[maybe_unused]] std::string_view list, Fields&... fields) {
        (member(take_name(list), fields), ...);
    }

    template <class T>
    static void read(const Json& json, T& value) {
        if constexpr (std::is_integral_v<T>) {
            const bool fits = json.is_number_unsigned()
                                  ? std::in_range<T>(json.get<std::uint64_t>())
                                  : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>());
            expect(fits, "a whole number in range");
            value = json.get<T>();
        } else if constexpr (requires { names_of(value); }) {
            const auto list = names_of(value);
            value = static_cast<T>(position_in({list.begin(), list.end()}, json));
        } else if constexpr (std::is_enum_v<T>) {
            value = T{as<std::uint32_t>(json)};
        } else {
            expect(json.is_object(), "an object");
            Reader reader{json};
            visit_fields(value, reader);
        }
    }

private:
    template <class T>
    static T as(const Json& json) {
        T value{};
        read(json, value);
        return value;
    }

    static std::size_t position_in(const std::vector<std::string_view>& list, const Json& json) {
        std::string choices = "one of:";
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (json.is_string() && json.get_ref<const std::string&>() == list[i]) return i;
            choices.append(" ").append(list[i]);
        }
        throw Mismatch{choices, {}};
    }

    template <class T>
    void member(std::string_view name, T& value) {
        const auto found = object_.find(name);
        if (found == object_.end() || found->is_null()) return;
        try {
            read(*found, value);
        } catch (Mismatch& mismatch) {
            mismatch.path = std::string{name} + (mismatch.path.empty() ? "" : ".") + mismatch.path;
            throw;
        }
    }

    // A whole number is safe to take as text. A JSON fraction is not, since it has been through a double.
    static void read(const Json& json, std::string& value) {
        expect(json.is_string() || json.is_number_integer(), "a string");
        value = json.is_string() ? json.get_ref<const std::string&>() : json.dump();
    }
    static void read(const Json& json, bool& value) {
        expect(json.is_boolean(), "true or false");
        value = json.get<bool>();
    }
    static void read(const Json& json, double& value) {
        expect(json.is_number(), "a number");
        value = json.get<double>();
    }
    static void read(const Json& json, Millis& value) { value = Millis{as<std::int64_t>(json)}; }
    static void read(const Json& json, Time& value) { value = Time{as<Millis>(json)}; }
    static void read(const Json& json, Timestamp& value) {
        value = expect(parse_iso8601(as<std::string>(json)), "an ISO 8601 time in UTC");
    }
    static void read(const Json& json, golden::Rational& value) {
        value = expect(golden::Rational::parse(as<std::string>(json)), "a decimal or a fraction");
    }
    static void read(const Json& json, gomoku::Point& value) {
        value = expect(gomoku::parse_point(as<std::string>(json)), "a point such as h8");
    }

    template <class T>
    static void read(const Json& json, std::optional<T>& value) {
        value = as<T>(json);
    }
    template <class T>
    static void read(const Json& json, std::vector<T>& values) {
        expect(json.is_array(), "an array");
        values.reserve(json.size());
        for (const Json& element : json) read(element, values.emplace_back());
    }

    const Json& object_;
};

Error malformed(std::string why, std::string type = {}) {
    return {std::string{code_of(Refusal::BadRequest)}, std::move(why), std::move(type)};
}

bool nested_too_deep(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') quoted = !quoted;
        if (quoted && c == '\\') ++i;
        if (!quoted && (c == ']' || c == '}')) --depth;
        if (!quoted && (c == '[' || c == '{') && ++depth > max_request_depth) return true;
    }
    return false;
}

template <class Variant, class Kind>
Variant read_kind(const Json& json) {
    Kind value;
    Reader::read(json, value);
    return value;
}

template <class... Kinds>
Result<std::variant<Kinds...>, Error> decode(std::string_view text, std::type_identity<std::variant<Kinds...>>) {
    using Variant = std::variant<Kinds...>;
    using Kind = std::pair<std::string_view, Variant (*)(const Json&)>;
    static constexpr std::array kinds{Kind{Kinds::type, read_kind<Variant, Kinds>}...};

    if (nested_too_deep(text)) return malformed("The JSON is nested more than 8 deep.");
    const Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return malformed("That is not valid JSON in UTF-8.");
    const auto type = json.find("type");
    if (type == json.end() || !type->is_string()) return malformed("That is not a JSON object with a \"type\".");

    const auto kind = std::ranges::find(kinds, type->template get_ref<const std::string&>(), &Kind::first);
    if (kind == kinds.end()) return error_for(Refusal::UnknownType);
    try {
        return kind->second(json);
    } catch (const Mismatch& mismatch) {
        return malformed("\"" + mismatch.path + "\" must be " + mismatch.expected + ".", std::string{kind->first});
    }
}

}  // namespace

Result<Request, Error> decode_request(std::string_view text) {
    if (text.size() > max_request_bytes) return error_for(Refusal::TooLarge);
    return decode(text, std::type_identity<Request>{});
}

Result<Message, Error> decode_message(std::string_view text) { return decode(text, std::type_identity<Message>{}); }

Result<Record, Error> decode_record(std::string_view text) { return decode(text, std::type_identity<Record>{}); }

Result<Advert, Error> decode_advert(std::string_view text) {
    const auto advert = decode(text, std::type_identity<std::variant<Advert>>{});
    if (!advert) return advert.error();
    return std::get<Advert>(*advert);
}

}  // namespace goldstone::protocol
