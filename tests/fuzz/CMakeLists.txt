# The targets are plain functions. libFuzzer drives them in the fuzz preset, and a test replays their seeds in every other.
add_library(fuzz_targets STATIC)
goldstone_sources(fuzz_targets targets)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC core PRIVATE hall client net report)

if(GOLDSTONE_FUZZ)
    add_executable(goldstone-fuzz)
    goldstone_sources(goldstone-fuzz driver)
    target_link_libraries(goldstone-fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
    set_target_properties(goldstone-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

add_executable(test-fuzz)
goldstone_sources(test-fuzz replay)
target_link_libraries(test-fuzz PRIVATE support fuzz_targets)
add_test(NAME fuzz-replay COMMAND test-fuzz)
set_tests_properties(fuzz-replay PROPERTIES LABELS unit ENVIRONMENT GOLDSTONE_TESTS=${PROJECT_SOURCE_DIR}/tests)
