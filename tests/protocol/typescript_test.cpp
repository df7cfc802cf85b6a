// assets/web/messages.d.ts is generated here, from the field lists of the messages.
#include <doctest/doctest.h>

#include <cstdlib>

#include "core/file.h"
#include "protocol/schema.h"
#include "support/files.h"

namespace goldstone::protocol {
namespace {

class TypeScript {
public:
    template <class... Kinds>
    static std::string declare(std::type_identity<std::variant<Kinds...>>) {
        return "// Generated from the field lists in src/protocol by tests/protocol/typescript_test.cpp. Do not edit.\n"
               "interface Messages {\n" +
               (("\t" + std::string{Kinds::type} + ": " + type_of(Kinds{}) + "\n") + ...) + "}\n";
    }

private:
    template <class T>
    static std::string member(std::string_view name, const T& value) {
        return std::string{name} + ": " + type_of(value);
    }
    template <class T>
    static std::string member(std::string_view name, const std::optional<T>&) {
        return std::string{name} + "?: " + type_of(T{});
    }

    template <class T>
    static std::string type_of(const std::vector<T>&) {
        return "Array<" + type_of(T{}) + ">";
    }
    template <class T>
    static std::string type_of(const std::map<std::string, T, std::less<>>&) {
        return "Record<string, " + type_of(T{}) + ">";
    }
    template <class T>
    static std::string type_of(const T& value) {
        std::string text;
        if constexpr (std::is_same_v<T, bool>) {
            text = "boolean";
        } else if constexpr (requires { names_of(value); }) {
            for (const std::string_view name : names_of(value))
                text += (text.empty() ? "\"" : " | \"") + std::string{name} + '"';
        } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, Millis>) {
            text = "number";
        } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Rational> ||
                             std::is_same_v<T, Timestamp>) {
            text = "string";
        } else {
            auto name = member_names<T>().begin();
            auto add = [&](std::string_view, const auto&... fields) {
                ((text += " " + member(*name++, fields) + ";"), ...);
            };
            T blank;
            visit_fields(blank, add);
            text = "{" + text + " }";
        }
        return text;
    }
};

}  // namespace

TEST_CASE("the page's types are those of the messages") {
    const auto path = test::fixture_path("../assets/web/messages.d.ts");
    const std::string generated = TypeScript::declare(std::type_identity<Message::Variant>{});
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the tests have one thread
    if (std::getenv("GOLDSTONE_GENERATE") != nullptr) write_file(path, [&](std::ostream& out) { out << generated; });
    CHECK_MESSAGE(*read_file(path, 1) == generated, "Run this test with GOLDSTONE_GENERATE=1 to write the file again.");
}

}  // namespace goldstone::protocol
