find_package(doctest 2.4 REQUIRED)
find_package(hwy CONFIG REQUIRED)

add_library(knightfall_doctest STATIC ../support/core_main.cpp)
target_link_libraries(knightfall_doctest PUBLIC doctest::doctest)
target_compile_definitions(knightfall_doctest PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(knightfall_doctest PUBLIC ${unoptimised})

add_library(knightfall_core_checks STATIC ../support/core_checks.cpp)
target_link_libraries(knightfall_core_checks PUBLIC
    knightfall_doctest knightfall_plain knightfall_internal hwy::hwy)
target_precompile_headers(knightfall_core_checks PRIVATE
    <doctest/doctest.h> <algorithm> <functional> <gmpxx.h> <map> <random> <set> <thread>)
knightfall_target(knightfall_core_checks)

# Every FOLDER/test_NAME.cpp is the test core/FOLDER/NAME, so that none can be forgotten.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.cpp)
foreach(source ${test_sources})
    string(REGEX REPLACE "/test_(.*)\\.cpp" "/\\1" test core/${source})
    get_filename_component(name ${source} NAME_WE)
    knightfall_program(${name} knightfall_core_checks ${source})
    add_test(NAME ${test} COMMAND ${name})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600)
endforeach()
# Under the sanitizers these take minutes. Started last, one would leave the other cores idle.
set_tests_properties(core/questions/simulation core/walk/walk PROPERTIES COST 500)
