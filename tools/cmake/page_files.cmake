# Bundles the phone page from SOURCE into FOLDER, and writes OUTPUT, a C++ source that defines web::page_files().
# A request costs a phone about as much as a small script does, so a class loads a few large files much sooner.
file(REMOVE_RECURSE ${FOLDER})
# language.js keeps its name, so that the browser tests can switch the language on any screen.
execute_process(COMMAND ${ESBUILD} main.js language.js style.css --bundle --splitting --format=esm --minify
        --charset=utf8 --target=chrome80,firefox74,ios13.4 --supported:dynamic-import=true --log-level=warning
        --outdir=${FOLDER}
    WORKING_DIRECTORY ${SOURCE} COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${SOURCE}/index.html ${SOURCE}/boot.js ${SOURCE}/icon.svg DESTINATION ${FOLDER})

file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
set(arrays "")
set(entries "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(MAKE_C_IDENTIFIER file_${name} symbol)
    string(APPEND arrays "static const unsigned char ${symbol}[] = {${bytes}};\n")
    string(APPEND entries "{\"${name}\", {reinterpret_cast<const char*>(${symbol}), sizeof ${symbol}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"web/page_files.h\"
std::vector<goldstone::web::PageFile> goldstone::web::page_files() {
${arrays}return {${entries}};
}
")
