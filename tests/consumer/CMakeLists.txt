# The README's example as a program. Built on its own, it gets the core as a user's project would: from the
# git URL in KNIGHTFALL_GIT, or else from an installed package.
cmake_minimum_required(VERSION 3.22)
project(readme_example CXX)

if(KNIGHTFALL_GIT)
    include(FetchContent)
    FetchContent_Declare(knightfall GIT_REPOSITORY ${KNIGHTFALL_GIT} GIT_TAG ${KNIGHTFALL_TAG})
    FetchContent_MakeAvailable(knightfall)
elseif(NOT TARGET knightfall::core)
    find_package(knightfall 1.0 REQUIRED)
endif()

set(readme ${CMAKE_CURRENT_SOURCE_DIR}/../../README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT example.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)

add_executable(readme_example ${CMAKE_CURRENT_BINARY_DIR}/example.cpp)
target_link_libraries(readme_example PRIVATE knightfall::core)
