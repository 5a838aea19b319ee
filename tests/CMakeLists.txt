find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy CONFIG REQUIRED)

add_library(knightfall_support STATIC
    support/checks.cpp support/frames.cpp support/painted.cpp support/plain_model.cpp
    support/program.cpp support/window_driver.cpp)
target_link_libraries(knightfall_support PUBLIC knightfall_window Qt6::Test)
target_compile_definitions(knightfall_support PUBLIC
    KNIGHTFALL_PROGRAM="$<TARGET_FILE:knightfall>" KNIGHTFALL_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(knightfall_support PRIVATE <QTest> <gmpxx.h> <random> <set> <thread>)
knightfall_target(knightfall_support)

# A program of this folder that uses the support library.
function(knightfall_program name source)
    add_executable(${name} ${ARGN} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE knightfall_support)
    target_precompile_headers(${name} REUSE_FROM knightfall_support)
    knightfall_target(${name})
endfunction()

foreach(test
        core/analysis core/engine core/lesson core/model core/walk
        render/overlays render/paint render/text
        files/cases files/documents files/exports
        window/answers window/editing window/explaining window/keeping window/main_path window/pasting
        window/workers
        app/batch app/check app/commands app/mishaps app/real_window)
    string(REPLACE / _ name test_${test})
    string(REPLACE / /test_ source ${test}.cpp)
    knightfall_program(${name} ${source})
    add_test(NAME ${test} COMMAND ${name})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;QT_SCALE_FACTOR=1;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config")
endforeach()
# It takes the longest, so it starts first.
set_tests_properties(app/check PROPERTIES COST 1000)
target_link_libraries(test_core_lesson PRIVATE knightfall_lesson)
target_link_libraries(test_core_walk PRIVATE hwy::hwy)
foreach(test batch check commands mishaps real_window)
    add_dependencies(test_app_${test} knightfall)
endforeach()

add_subdirectory(consumer)
add_test(NAME readme/example COMMAND readme_example)
set_tests_properties(readme/example PROPERTIES PASS_REGULAR_EXPRESSION "^1 0.25 0\n2 0.0625 0.03125\n$")

knightfall_program(bench_kernel bench/bench_kernel.cpp)
knightfall_program(bench_window bench/bench_window.cpp)
add_subdirectory(fuzz)
