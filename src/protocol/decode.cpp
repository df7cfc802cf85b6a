#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "protocol/bounds.h"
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

// A member that is null counts as missing.
const Json* member_of(const Json& object, std::string_view name) {
    const auto found = object.find(name);
    return found != object.end() && !found->is_null() ? &*found : nullptr;
}

class Reader {
public:
    Reader(const Json& object, const std::string_view* names) : object_{object}, next_name_{names} {}

    template <class... Fields>
    void operator()(std::string_view, Fields&... fields) {
        (member(*next_name_++, fields), ...);
    }

    template <class T>
    static void read(const Json& json, T& value) {
        if constexpr (std::is_integral_v<T>) {
            expect(json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                             : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()),
                   "a whole number in range");
            value = json.get<T>();
        } else if constexpr (requires { names_of(value); }) {
            value = static_cast<T>(position_in(names_of(value), json));
        } else if constexpr (std::is_enum_v<T>) {
            value = T{as<std::uint32_t>(json)};
        } else {
            expect(json.is_object(), "an object");
            Reader reader{json, member_names<T>().data()};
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

    static std::size_t position_in(std::span<const std::string_view> list, const Json& json) {
        if (json.is_string()) {
            const auto found = std::ranges::find(list, json.get_ref<const std::string&>());
            if (found != list.end()) return static_cast<std::size_t>(found - list.begin());
        }
        std::string choices = "one of:";
        for (const std::string_view name : list) choices.append(" ").append(name);
        throw Mismatch{choices, {}};
    }

    template <class T>
    void member(std::string_view name, T& value) {
        if (const Json* found = member_of(object_, name)) read_named(name, *found, value);
    }

    template <class T>
    static void read_named(std::string_view name, const Json& json, T& value) {
        try {
            read(json, value);
        } catch (Mismatch& mismatch) {
            mismatch.path = std::string{name} + (mismatch.path.empty() ? "" : ".") + mismatch.path;
            throw;
        }
    }

    // A whole number is safe to take as text. A JSON fraction is not, since it has been through a double.
    static void read(const Json& json, std::string& value) {
        expect(json.is_string() || json.is_number_integer(), "a string");
        value = json.is_string() ? json.get<std::string>() : json.dump();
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
    static void read(const Json& json, Rational& value) {
        value = expect(Rational::parse(as<std::string>(json)), "a decimal or a fraction");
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
    template <class T>
    static void read(const Json& json, std::map<std::string, T, std::less<>>& values) {
        expect(json.is_object(), "an object");
        for (const auto& item : json.items()) read_named(item.key(), item.value(), values[item.key()]);
    }

    const Json& object_;
    const std::string_view* next_name_;
};

Error malformed(std::string why, std::string type = {}) {
    return {std::string{code_of(Refusal::BadRequest)}, std::move(why), std::move(type)};
}

Error out_of_bounds(std::string_view field, std::string_view type) {
    return malformed("\"" + std::string{field} + "\" is beyond what any host could give.", std::string{type});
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

template <class Variant, class... Kinds>
Result<Variant, Error> decode(std::string_view text, std::type_identity<std::variant<Kinds...>>) {
    using Kind = std::pair<std::string_view, Variant (*)(const Json&)>;
    static constexpr std::array kinds{Kind{Kinds::type, read_kind<Variant, Kinds>}...};

    if (nested_too_deep(text)) return malformed("The JSON is nested more than 8 deep.");
    const Json json = Json::parse(text, nullptr, false);
    // The parser takes a null character for the end of the text.
    if (json.is_discarded() || text.find('\0') != std::string_view::npos)
        return malformed("That is not valid JSON in UTF-8.");
    const Json* type = member_of(json, "type");
    if (type == nullptr || !type->is_string()) return malformed("That is not a JSON object with a \"type\".");

    const auto kind = std::ranges::find(kinds, type->get_ref<const std::string&>(), &Kind::first);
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
    return decode<Request>(text, std::type_identity<Request::Variant>{});
}

Result<Message, Error> decode_message(std::string_view text) {
    auto message = decode<Message>(text, std::type_identity<Message::Variant>{});
    if (const auto field = message ? field_out_of_bounds(*message) : std::nullopt)
        return out_of_bounds(*field, type_of(*message));
    return message;
}

Result<Record, Error> decode_record(std::string_view text) {
    return decode<Record>(text, std::type_identity<Record::Variant>{});
}

Result<Advert, Error> decode_advert(std::string_view text) {
    auto advert = decode<Advert>(text, std::type_identity<std::variant<Advert>>{});
    if (const auto field = advert ? field_out_of_bounds(*advert) : std::nullopt)
        return out_of_bounds(*field, Advert::type);
    return advert;
}

}  // namespace goldstone::protocol
