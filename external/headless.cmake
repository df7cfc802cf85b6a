# The libraries of the rules, the host and the command-line tools.

system_package(fmt fmt 9)
if(NOT found)
    fetch(fmt fmtlib/fmt 9.1.0)
endif()
provide(fmt fmt::fmt)

system_package(spdlog spdlog 1.10)
if(NOT found)
    set(SPDLOG_FMT_EXTERNAL ON)
    fetch(spdlog gabime/spdlog v1.10.0)
endif()
provide(spdlog spdlog::spdlog)

system_module(utf8proc libutf8proc)
if(found)
    provide(utf8proc PkgConfig::pc_utf8proc)
else()
    fetch(utf8proc JuliaStrings/utf8proc v2.8.0)
    provide(utf8proc utf8proc)
endif()

from_system(mbedtls allowed)
find_library(MBEDCRYPTO_LIBRARY mbedcrypto)
find_path(MBEDTLS_INCLUDE mbedtls/md.h)
if(MBEDCRYPTO_LIBRARY AND MBEDTLS_INCLUDE AND allowed)
    provide(mbedcrypto ${MBEDCRYPTO_LIBRARY})
    target_include_directories(ext_mbedcrypto SYSTEM INTERFACE ${MBEDTLS_INCLUDE})
else()
    set(ENABLE_PROGRAMS OFF)
    set(ENABLE_TESTING OFF)
    set(MBEDTLS_FATAL_WARNINGS OFF)
    fetch(mbedtls Mbed-TLS/mbedtls v2.28.3)
    provide(mbedcrypto mbedcrypto)
endif()

system_package(boost Boost 1.79)
if(found)
    provide(boost Boost::headers)
else()
    # Beast includes much of the rest of Boost, so this is the whole release, for its headers.
    fetch_from(boost URL https://archives.boost.io/release/1.81.0/source/boost_1_81_0.tar.bz2
        URL_HASH SHA256=71feeed900fbccca04a3b4f2f84a7c217186f28a940ed8b7ed4725986baf99fa
        DOWNLOAD_EXTRACT_TIMESTAMP ON SOURCE_SUBDIR boost)
    provide(boost)
    target_include_directories(ext_boost SYSTEM INTERFACE ${boost_SOURCE_DIR})
    target_compile_definitions(ext_boost INTERFACE BOOST_ALL_NO_LIB)
endif()
provide(multiprecision ext::boost)
provide(beast ext::boost $<$<BOOL:${WIN32}>:mswsock> $<$<BOOL:${WIN32}>:ws2_32>)

system_package(json nlohmann_json 3.11)
if(NOT found)
    fetch(json nlohmann/json v3.11.2)
endif()
provide(json nlohmann_json::nlohmann_json)

system_module(zlib zlib)
if(found)
    provide(zlib PkgConfig::pc_zlib)
else()
    # zlib's own CMake is not used, because it renames a header in its source folder.
    fetch(zlib madler/zlib v1.3.1 SOURCE_SUBDIR doc)
    set(sources adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
    list(TRANSFORM sources PREPEND ${zlib_SOURCE_DIR}/)
    add_library(zlib STATIC ${sources})
    target_include_directories(zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
    provide(zlib zlib)
endif()

system_module(libarchive libarchive)
if(found)
    provide(libarchive PkgConfig::pc_libarchive)
else()
    block()
        # Our zip and tar.gz take only zlib. libarchive's own search would not find ours, so it is linked here.
        foreach(part ACL BZip2 CAT CNG CPIO EXPAT ICONV INSTALL LIBB2 LIBGCC LIBXML2 LZ4 LZMA OPENSSL PCREPOSIX TAR TEST
                WERROR XATTR ZLIB ZSTD)
            set(ENABLE_${part} OFF)
        endforeach()
        set(POSIX_REGEX_LIB NONE CACHE INTERNAL "")
        fetch(libarchive libarchive/libarchive v3.6.2)
        target_compile_definitions(archive_static PRIVATE HAVE_ZLIB_H HAVE_LIBZ INTERFACE LIBARCHIVE_STATIC)
        target_include_directories(archive_static SYSTEM INTERFACE ${libarchive_SOURCE_DIR}/libarchive)
        target_link_libraries(archive_static ext::zlib)
    endblock()
    provide(libarchive archive_static)
endif()

system_module(pugixml pugixml)
if(found)
    provide(pugixml PkgConfig::pc_pugixml)
else()
    fetch(pugixml zeux/pugixml v1.13)
    provide(pugixml pugixml-static)
endif()

system_module(md4c md4c)
if(found)
    provide(md4c PkgConfig::pc_md4c)
else()
    # Its own build also makes a program and an HTML renderer, which we do not use.
    fetch(md4c mity/md4c release-0.4.8 SOURCE_SUBDIR none)
    add_library(md4c STATIC ${md4c_SOURCE_DIR}/src/md4c.c)
    set_target_properties(md4c PROPERTIES COMPILE_OPTIONS "")
    target_include_directories(md4c SYSTEM INTERFACE ${md4c_SOURCE_DIR}/src)
    provide(md4c md4c)
endif()

system_module(highway libhwy>=1.0.3)
if(found)
    provide(highway PkgConfig::pc_highway)
else()
    # Its own build cannot be configured without its install rules, and we use only its choice of instruction set.
    fetch(highway google/highway 1.0.3 SOURCE_SUBDIR none)
    add_library(hwy STATIC ${highway_SOURCE_DIR}/hwy/per_target.cc ${highway_SOURCE_DIR}/hwy/targets.cc)
    target_include_directories(hwy SYSTEM PUBLIC ${highway_SOURCE_DIR})
    provide(highway hwy)
endif()

from_system(lemon allowed)
find_path(LEMON_INCLUDE lemon/matching.h)
provide(lemon)
target_compile_definitions(ext_lemon INTERFACE LEMON_ONLY_TEMPLATES)
if(LEMON_INCLUDE AND allowed)
    target_include_directories(ext_lemon SYSTEM INTERFACE ${LEMON_INCLUDE})
else()
    # We use only its headers, on one thread at a time, so its config.h has next to nothing to say.
    fetch_from(lemon URL https://lemon.cs.elte.hu/pub/sources/lemon-1.3.1.tar.gz
        URL_HASH SHA256=71b7c725f4c0b4a8ccb92eb87b208701586cf7a96156ebd821ca3ed855bad3c8
        DOWNLOAD_EXTRACT_TIMESTAMP ON SOURCE_SUBDIR none)
    file(CONFIGURE OUTPUT ${lemon_BINARY_DIR}/lemon/config.h CONTENT "#define LEMON_HAVE_LONG_LONG 1\n")
    target_include_directories(ext_lemon SYSTEM INTERFACE ${lemon_SOURCE_DIR} ${lemon_BINARY_DIR})
endif()

# src/net depends on ENet's internals, so every build prefers the source that the packages ship, which tools/setup.sh
# unpacks, to the system's library.
system_module(enet libenet)
if(found AND NOT EXISTS ${GOLDSTONE_SOURCES}/enet)
    provide(enet PkgConfig::pc_enet)
else()
    fetch(enet lsalzman/enet v1.3.18)
    # The sanitizers' and fuzzer's flags are for our code, and the C compiler may not know them.
    set_target_properties(enet PROPERTIES COMPILE_OPTIONS "")
    provide(enet enet $<$<BOOL:${WIN32}>:winmm>)
    target_include_directories(ext_enet SYSTEM INTERFACE ${enet_SOURCE_DIR}/include)
endif()

system_package(sqlitecpp SQLiteCpp)
if(NOT found)
    set(SQLITECPP_RUN_CPPLINT OFF)
    set(SQLITECPP_RUN_CPPCHECK OFF)
    fetch(sqlitecpp SRombauts/SQLiteCpp 3.2.1)
endif()
provide(sqlite SQLiteCpp)

system_package(cli11 CLI11 2.1)
if(NOT found)
    fetch(cli11 CLIUtils/CLI11 v2.1.2)
endif()
provide(cli11 CLI11::CLI11)

if(WIN32)
    # Windows' code pages do iconv's work.
    provide(iconv)
else()
    find_package(Iconv REQUIRED)
    provide(iconv Iconv::Iconv)
endif()

# Debian has libxls only inside the source of readxl, whose cran.h sends the library's messages to R. Ours drops them.
fetch(readxl tidyverse/readxl v1.4.5 SOURCE_SUBDIR none)
file(CONFIGURE OUTPUT ${readxl_BINARY_DIR}/cran.h CONTENT
    "#include <stddef.h>\n#include <stdio.h>\n#ifndef __cplusplus\n#define printf(...) 0\n#define fprintf(...) 0\n#endif\n")
file(CONFIGURE OUTPUT ${readxl_BINARY_DIR}/config.h CONTENT
    "#define PACKAGE_VERSION \"1.6.3\"\n#ifndef _WIN32\n#define HAVE_ICONV 1\n#define ICONV_CONST\n#endif\n")
set(sources endian.c ole.c xls.c xlstool.c)
list(TRANSFORM sources PREPEND ${readxl_SOURCE_DIR}/src/libxls/)
add_library(xls STATIC ${sources}
    $<IF:$<BOOL:${WIN32}>,${CMAKE_CURRENT_SOURCE_DIR}/xls_locale_windows.c,${readxl_SOURCE_DIR}/src/libxls/locale.c>)
set_target_properties(xls PROPERTIES COMPILE_OPTIONS "$<$<BOOL:${GOLDSTONE_FUZZ}>:-fsanitize=address,fuzzer-no-link>")
target_compile_definitions(xls PRIVATE $<$<BOOL:${APPLE}>:HAVE_XLOCALE_H>)
target_include_directories(xls SYSTEM PUBLIC ${readxl_BINARY_DIR} ${readxl_SOURCE_DIR}/src)
target_link_libraries(xls PRIVATE ext::iconv)
provide(libxls xls)
