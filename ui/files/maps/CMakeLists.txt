target_sources(knightfall_files PRIVATE map_list.cpp map_rows.cpp text_map.cpp)
