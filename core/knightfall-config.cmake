include(${CMAKE_CURRENT_LIST_DIR}/knightfall-dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/knightfall-targets.cmake)
