target_sources(knightfall_files PRIVATE text_map.cpp)
