find_package(Threads REQUIRED)
find_package(hwy 1.0 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(KnightfallGmp REQUIRED IMPORTED_TARGET GLOBAL gmpxx gmp)
# Asked for 3.4, Eigen 5 would call itself incompatible.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Knightfall needs Eigen 3.4 or later, and found ${Eigen3_VERSION}")
endif()

add_library(knightfall_core STATIC
    model/decimal.cpp model/extent.cpp model/move_notation.cpp model/moves.cpp model/notation.cpp model/real.cpp
    model/rules.cpp model/scenario.cpp
    kernel/cell_arrays.cpp kernel/thread_pool.cpp kernel/step_kernel.cpp kernel/step_plan.cpp kernel/stepper.cpp
    walk/absorbed_mass.cpp walk/drop_limit.cpp walk/field.cpp walk/layer.cpp walk/survival.cpp walk/walk.cpp
    solver/chain_solver.cpp solver/decay_rate.cpp solver/elimination_plan.cpp solver/exact_solver.cpp
    solver/factorisation.cpp solver/symmetric_chain.cpp
    analysis/batch.cpp analysis/chain.cpp analysis/exact.cpp analysis/exact_limit.cpp
    analysis/exact_survival.cpp analysis/earliest_end.cpp analysis/long_run_solver.cpp
    questions/amount.cpp questions/answerer.cpp questions/answers.cpp questions/long_run.cpp questions/long_run_cache.cpp
    questions/long_run_simulation.cpp questions/questions.cpp questions/simulation.cpp)
add_library(knightfall::core ALIAS knightfall_core)

set_target_properties(knightfall_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(knightfall_core PUBLIC cxx_std_20)
target_include_directories(knightfall_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(knightfall_core
    PUBLIC PkgConfig::KnightfallGmp
    PRIVATE hwy::hwy Threads::Threads $<BUILD_INTERFACE:Eigen3::Eigen>)
# A fused multiply-add rounds differently, and results must be the same bits on every processor.
target_compile_options(knightfall_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# Highway includes this file again for each instruction set.
set_source_files_properties(kernel/step_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
knightfall_target(knightfall_core)

if(KNIGHTFALL_INSTALL)
    include(CMakePackageConfigHelpers)
    set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/knightfall)
    write_basic_package_version_file(knightfall-config-version.cmake COMPATIBILITY AnyNewerVersion)
    install(TARGETS knightfall_core EXPORT knightfall-targets)
    install(DIRECTORY include/knightfall TYPE INCLUDE)
    install(EXPORT knightfall-targets NAMESPACE knightfall:: DESTINATION ${config_dir})
    install(FILES knightfall-config.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/knightfall-config-version.cmake DESTINATION ${config_dir})
endif()
