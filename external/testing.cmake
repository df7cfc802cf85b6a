# The libraries of the tests.

system_package(doctest doctest)
if(NOT found)
    fetch(doctest doctest/doctest v2.4.9)
endif()
provide(doctest doctest::doctest)
