cmake_minimum_required(VERSION 3.22)
project(knightfall VERSION 1.3.0 LANGUAGES CXX
    DESCRIPTION "Watch the probability of a random knight drain off the board")

option(KNIGHTFALL_APP "Build the program, which needs Qt; the core alone does not" ${PROJECT_IS_TOP_LEVEL})
option(KNIGHTFALL_TESTS "Build the tests and benchmarks" OFF)
option(KNIGHTFALL_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(KNIGHTFALL_WERROR "Treat warnings as errors" OFF)
set(KNIGHTFALL_CORE_OPTIONS "" CACHE STRING "Compiler options for the core alone, which does the heavy work")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
# A static library need not wait for those that it links.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)

# What every target of this project shares: includes named from the top folder, and the warnings.
function(knightfall_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion $<$<BOOL:${KNIGHTFALL_WERROR}>:-Werror>)
    endif()
    # GCC takes the sources of a unity build for headers, and then faults their unnamed namespaces.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # GCC 12 raises this falsely inside std::string (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Adds all the code of some folders and their subfolders to `target`. Reading headers is most of the
# compiler's work, so in a unity build each folder is compiled as one file.
function(knightfall_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source ${sources})
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
endfunction()

# For code that spends its time in Qt: it builds sooner, and takes less memory when it runs.
set(takes_levels $<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>)
set(small_code $<${takes_levels}:-Os>)

if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()

add_subdirectory(core)

if(KNIGHTFALL_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets)
    # The moc of Qt 6.4 cannot parse GCC's <concepts>, and needs nothing from it.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH KNIGHTFALL_VERSION="${PROJECT_VERSION}")
    add_subdirectory(resources)
    add_subdirectory(ui)
    add_subdirectory(app)
    if(KNIGHTFALL_INSTALL)
        include(resources/package.cmake)
    endif()
endif()

if(KNIGHTFALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
