add_library(knightfall_engine STATIC
    exact_source.cpp frame.cpp frame_maker.cpp history.cpp layer_source.cpp long_run_source.cpp triangle.cpp)
target_link_libraries(knightfall_engine PUBLIC knightfall::core)
knightfall_target(knightfall_engine)
