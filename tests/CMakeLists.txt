# Each folder here that is named after a library becomes one doctest program.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(GOLDSTONE_REFERENCE_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH "Reference cases, kept outside the project")
cmake_path(NORMAL_PATH GOLDSTONE_REFERENCE_DATA OUTPUT_VARIABLE reference_data)

add_subdirectory(support)
add_subdirectory(harness)
add_subdirectory(fuzz)
add_subdirectory(simulation)

foreach(library core golden gomoku protocol chart engine hall client net web store report host bots ui)
    file(GLOB sources CONFIGURE_DEPENDS ${library}/*.cpp)
    if(NOT TARGET ${library} OR NOT sources)
        continue()
    endif()
    add_executable(test-${library})
    goldstone_sources(test-${library} ${library})
    # Optimising the tests themselves takes far longer than it saves.
    target_compile_options(test-${library} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_link_libraries(test-${library} PRIVATE support ${library})
    add_test(NAME ${library} COMMAND test-${library} --test-suite-exclude=reference)
    set_tests_properties(${library} PROPERTIES LABELS unit ENVIRONMENT GOLDSTONE_TESTS=${CMAKE_CURRENT_SOURCE_DIR})
    if(EXISTS ${reference_data} AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${library}/reference_test.cpp)
        add_test(NAME ${library}-reference COMMAND test-${library} --test-suite=reference)
        set_tests_properties(${library}-reference PROPERTIES
            LABELS reference ENVIRONMENT GOLDSTONE_REFERENCE_DATA=${reference_data})
    endif()
endforeach()
if(TARGET test-ui)
    target_link_libraries(test-ui PRIVATE hall)
endif()

foreach(test test-hall test-client test-store test-bots)
    target_link_libraries(${test} PRIVATE harness)
endforeach()
target_link_libraries(test-store PRIVATE ext::sqlite)
target_link_libraries(test-net PRIVATE ext::enet)

# Python scripts: project/ checks the tree, programs/ runs the built tools, window/ drives the app under Xvfb,
# and browser/ drives the phone page in Chromium.
set(kinds project programs)
if(GOLDSTONE_APP)
    list(APPEND kinds window browser)
endif()
foreach(kind IN LISTS kinds)
    file(GLOB scripts CONFIGURE_DEPENDS ${kind}/*_test.py)
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        string(REGEX REPLACE "_test$" "" name ${kind}-${name})
        add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
        set_tests_properties(${name} PROPERTIES LABELS ${kind} SKIP_RETURN_CODE 77
            ENVIRONMENT "GOLDSTONE_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
    endforeach()
endforeach()
