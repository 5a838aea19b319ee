add_library(knightfall_solutions STATIC
    advice.cpp checker.cpp command_solution.cpp guarded_process.cpp languages.cpp report_text.cpp
    source_solution.cpp table_reader.cpp verdict.cpp verdict_on_paste.cpp)
target_link_libraries(knightfall_solutions PUBLIC knightfall_files knightfall_platform)
knightfall_embed(knightfall_solutions harness/*)
knightfall_target(knightfall_solutions)
