goldstone_library(web PUBLIC core Threads::Threads PRIVATE ext::beast ext::zlib)

# The phone page, bundled and compiled in.
find_program(ESBUILD esbuild REQUIRED)
set(patterns *.html *.js *.css *.svg)
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/assets/web/)
file(GLOB files CONFIGURE_DEPENDS ${patterns})
set(script ${PROJECT_SOURCE_DIR}/tools/cmake/page_files.cmake)
add_custom_command(OUTPUT page_files.cpp DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DSOURCE=${PROJECT_SOURCE_DIR}/assets/web
        -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/page -DOUTPUT=page_files.cpp -P ${script})
target_sources(web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)

# The phrases that the page's scripts translate, for /zh.json.
find_program(XGETTEXT xgettext REQUIRED)
list(FILTER files INCLUDE REGEX "\\.js$")
set(script ${PROJECT_SOURCE_DIR}/tools/cmake/page_phrases.cmake)
add_custom_command(OUTPUT page_phrases.cpp DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DXGETTEXT=${XGETTEXT} "-DSCRIPTS=${files}" -DOUTPUT=page_phrases.cpp -P ${script})
target_sources(web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_phrases.cpp)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    # GCC warns that ThreadSanitizer cannot follow Asio's fences. Asio also locks, which it can follow.
    target_compile_options(web PRIVATE -Wno-tsan)
endif()
