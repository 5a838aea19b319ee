add_library(knightfall_lesson STATIC
    chance_table.cpp clues.cpp diagnosis.cpp trial.cpp
    mistakes/counting.cpp mistakes/edges.cpp mistakes/memo.cpp mistakes/moves.cpp mistakes/tables.cpp)
target_link_libraries(knightfall_lesson PUBLIC knightfall::core)
knightfall_target(knightfall_lesson)
