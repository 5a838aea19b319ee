# What a program needs to link the core. Read by this build, and by find_package(knightfall).
find_package(Threads REQUIRED)
find_package(hwy 1.0 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(KnightfallGmp REQUIRED IMPORTED_TARGET GLOBAL gmpxx gmp)
