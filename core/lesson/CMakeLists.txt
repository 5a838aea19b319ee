add_library(knightfall_lesson STATIC
    call_tree.cpp chance_table.cpp classic.cpp clues.cpp diagnosis.cpp practice.cpp table_review.cpp
    table_trace.cpp trial.cpp typed_number.cpp
    mistakes/counting.cpp mistakes/edges.cpp mistakes/memo.cpp mistakes/moves.cpp mistakes/tables.cpp)
target_link_libraries(knightfall_lesson PUBLIC knightfall::core)
knightfall_target(knightfall_lesson)
