# A program that links `library`, and shares its precompiled headers.
function(knightfall_program name library)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${library})
    target_precompile_headers(${name} REUSE_FROM ${library})
    knightfall_target(${name})
endfunction()

add_subdirectory(consumer)
add_test(NAME readme/example COMMAND readme_example)
set_tests_properties(readme/example PROPERTIES PASS_REGULAR_EXPRESSION "^1 0.25 0\n2 0.0625 0.03125\n$")

if(NOT KNIGHTFALL_APP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy CONFIG REQUIRED)

# The references that results are compared with. They do heavy work, so they are optimised as the core is.
add_library(knightfall_plain STATIC support/plain_checks.cpp support/plain_long_run.cpp support/plain_model.cpp)
target_link_libraries(knightfall_plain PUBLIC knightfall::core)
target_compile_definitions(knightfall_plain PUBLIC KNIGHTFALL_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(knightfall_plain PRIVATE ${KNIGHTFALL_CORE_OPTIONS})
knightfall_target(knightfall_plain)

add_library(knightfall_support STATIC
    support/checks.cpp support/export_folder.cpp support/frames.cpp support/painted.cpp support/program.cpp
    support/random_documents.cpp support/window_driver.cpp)
target_link_libraries(knightfall_support PUBLIC knightfall_plain knightfall_window Qt6::Test)
target_compile_definitions(knightfall_support PUBLIC KNIGHTFALL_PROGRAM="$<TARGET_FILE:knightfall>")
target_precompile_headers(knightfall_support PRIVATE <QTest> <gmpxx.h> <random> <set> <thread>)
knightfall_target(knightfall_support)

add_library(knightfall_test_headers STATIC support/test_headers.cpp)
target_link_libraries(knightfall_test_headers PUBLIC knightfall_support hwy::hwy)
# A test only calls the code under test, so optimising it would cost more time than it saves.
target_compile_options(knightfall_test_headers PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
# Reading these again for each test would take longer than compiling the tests themselves.
target_precompile_headers(knightfall_test_headers PRIVATE
    <QApplication> <QPainter> support/checks.h support/plain_model.h support/program.h support/window_driver.h)
knightfall_target(knightfall_test_headers)

# Every FOLDER/test_NAME.cpp is the test FOLDER/NAME, so that none can be forgotten.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.cpp)
list(FILTER test_sources EXCLUDE REGEX "^support/")
foreach(source ${test_sources})
    string(REGEX REPLACE "/test_(.*)\\.cpp" "/\\1" test ${source})
    get_filename_component(name ${source} NAME_WE)
    # AUTOMOC would have moc read every header, and would compile a further file for each test.
    add_custom_command(OUTPUT ${name}.moc DEPENDS ${source}
        COMMAND Qt6::moc ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${name}.moc)
    knightfall_program(${name} knightfall_test_headers ${source} ${name}.moc)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    if(test MATCHES ^app/)
        add_dependencies(${name} knightfall)
    endif()
    add_test(NAME ${test} COMMAND ${name})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;QT_SCALE_FACTOR=1;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config")
endforeach()
# These take the longest, so they start first.
set_tests_properties(app/check app/check_languages app/agreement core/walk/walk PROPERTIES COST 1000)

knightfall_program(bench_ratios knightfall_support bench/bench_ratios.cpp bench/plain_loops.cpp)
knightfall_program(bench_kernel knightfall_support bench/bench_kernel.cpp)
knightfall_program(bench_window knightfall_support bench/bench_window.cpp)
knightfall_program(bench_launch knightfall_support bench/bench_launch.cpp)
add_subdirectory(fuzz)
