find_package(Threads REQUIRED)
find_package(hwy 1.0 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(KnightfallGmp REQUIRED IMPORTED_TARGET GLOBAL gmpxx gmp)
# Asked for 3.4, Eigen 5 would call itself incompatible.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Knightfall needs Eigen 3.4 or later, and found ${Eigen3_VERSION}")
endif()

add_library(knightfall_core STATIC)
knightfall_add_folders(knightfall_core numbers scenario walk long_run questions)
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
set(same_bits $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
target_compile_options(knightfall_core PRIVATE ${same_bits} ${KNIGHTFALL_CORE_OPTIONS})
# Highway includes this file again for each instruction set.
set_source_files_properties(walk/kernel/step_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
knightfall_target(knightfall_core)

# What only the program and the tests use. It is not installed.
add_library(knightfall_internal STATIC EXCLUDE_FROM_ALL)
knightfall_add_folders(knightfall_internal frames cases method mistakes)
target_link_libraries(knightfall_internal PUBLIC knightfall::core)
target_compile_options(knightfall_internal PRIVATE ${same_bits} ${KNIGHTFALL_CORE_OPTIONS})
knightfall_target(knightfall_internal)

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
