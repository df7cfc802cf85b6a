cmake_minimum_required(VERSION 3.25)
project(Goldstone VERSION 1.0.0 LANGUAGES C CXX)

option(GOLDSTONE_APP "Build the window as well as the headless tools" ON)
option(GOLDSTONE_TESTS "Build the tests" ON)
option(GOLDSTONE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GOLDSTONE_FUZZ "Build goldstone-fuzz, which needs Clang" OFF)
option(GOLDSTONE_UNITY "Compile the files of each folder as one" ON)
option(GOLDSTONE_WERROR "Treat warnings as errors" OFF)

include(tools/cmake/toolchain.cmake)
include(tools/cmake/resources.cmake)
include(tools/cmake/targets.cmake)
# This also leaves out the libraries' own install rules.
add_subdirectory(external EXCLUDE_FROM_ALL)
include(tools/packaging/notices.cmake)

# In layer order: see docs/architecture.md.
set(folders src/core src/matching src/chart src/workbook src/games src/gomoku src/lesson src/protocol src/engine
    src/hall src/client src/net src/store src/report src/class_list src/web src/host src/bots src/command
    tools/cli tools/bot tools/pbrain tools/bench tools/tuner)
if(GOLDSTONE_APP)
    list(APPEND folders src/ui src/app tools/frames)
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The benchmarks read Linux's /proc.
    list(REMOVE_ITEM folders tools/bench tools/frames)
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
add_subdirectory(tools/packaging)

if(GOLDSTONE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
