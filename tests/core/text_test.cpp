#include "core/text.h"

#include <doctest/doctest.h>

#include "core/encoding.h"
#include "core/random.h"

namespace goldstone {
namespace {

using namespace std::string_literals;

TEST_CASE("names that differ only in case, width, composition or invisible characters are one name") {
    CHECK(fold("Ada") == fold("ＡＤＡ"));
    CHECK(fold("Straße") == fold("STRASSE"));
    CHECK(fold("Jos\u00E9") == fold("Jose\u0301"));
    CHECK(fold("A\u200Bda") == fold("ada"));
    CHECK(fold("Li  Na") == fold(" li\u3000na "));
    CHECK(fold("\u3392") == fold("mhz"));
    CHECK(fold("Ada") != fold("Adá"));
    CHECK(fold("小明") != fold("小朋"));
}

TEST_CASE("a name is trimmed and composed, and otherwise kept as it was typed") {
    CHECK(*clean_name("\u3000 Jose\u0301   Li\t") == "Jos\u00E9 Li");
    CHECK(*clean_name("##%s 😀") == "##%s 😀");
    CHECK(clean_name("  ")->empty());
}

TEST_CASE("control, direction and wholly invisible names are refused") {
    const std::string right_to_left = encode_utf8(std::u32string{U'a', 0x202E, U'b'});
    const std::string isolate = encode_utf8(std::u32string{U'a', 0x2066, U'b'});
    for (const std::string& name : {"a\nb"s, "a\0b"s, "a\x1B[2J"s, right_to_left, isolate, "\u200B"s, "\xFF"s}) {
        CHECK(clean_name(name).is(Refusal::BadCharacters));
    }
}

TEST_CASE("lengths are counted in characters") {
    const std::string longest = encode_utf8(std::u32string(max_name_length, U'金'));
    CHECK(*clean_name(longest) == longest);
    CHECK(clean_name(longest + "a").is(Refusal::NameTooLong));
    CHECK(clean_line(longest, max_name_length - 1).is(Refusal::TextTooLong));
}

TEST_CASE("any bytes decode to text that is valid, and trimming never cuts a character") {
    Random random{1};
    const std::string pool = "a \t\xC2\xA0\xE3\x80\x80\xF0\x9F\x98\xFF";
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes;
        for (int length = random.below(8); length > 0; --length) bytes += pool[random.below(pool.size())];
        const std::string text = encode_utf8(decode_utf8(bytes));
        REQUIRE(is_utf8(text));
        REQUIRE(is_utf8(trim(text)));
        REQUIRE((text == bytes) == is_utf8(bytes));
    }
}

TEST_CASE("a file reads the same in every encoding that people save") {
    for (const std::string& bytes : {"1,明"s,
                                     "\xEF\xBB\xBF"
                                     "1,明"s,
                                     "1,\xC3\xF7"s,
                                     "\xFF\xFE"
                                     "1\0,\0\x0E\x66"s,
                                     "\xFE\xFF\0"
                                     "1\0,\x66\x0E"s,
                                     "1\0,\0\x0E\x66"s}) {
        CHECK(decode_text(bytes) == "1,明");
    }
    CHECK(decode_text("Jos\xE9") == "José");
    CHECK(decode_text("\xA9\xFA", "BIG5") == "明");
    CHECK_FALSE(decode_text("PK\x03\x04 a zip file, with one zero byte: \0"s));
}

}  // namespace
}  // namespace goldstone
