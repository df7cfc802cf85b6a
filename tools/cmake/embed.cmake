# Writes the file INPUT as C++ source to OUTPUT. See goldstone_embed.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace goldstone::assets {
std::string_view ${SYMBOL}() {
    static const unsigned char bytes[] = {${bytes}0};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes - 1};
}
}
")
