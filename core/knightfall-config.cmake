# What a program needs to link the core. If any of it is missing, the package is not found.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy 1.0 CONFIG)
find_dependency(PkgConfig)
pkg_check_modules(KnightfallGmp QUIET IMPORTED_TARGET GLOBAL gmpxx gmp)
if(NOT KnightfallGmp_FOUND)
    set(knightfall_FOUND FALSE)
    set(knightfall_NOT_FOUND_MESSAGE "knightfall needs GMP with its C++ classes, which pkg-config did not find")
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/knightfall-targets.cmake)
