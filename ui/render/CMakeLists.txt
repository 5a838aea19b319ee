add_library(knightfall_render STATIC
    explanation.cpp figure.cpp maps.cpp picture.cpp
    paint/axis.cpp paint/board_geometry.cpp paint/board_painter.cpp paint/chart_painter.cpp
    paint/key_painter.cpp paint/label_painter.cpp paint/explanation_painter.cpp paint/lettering.cpp
    paint/mark_painter.cpp paint/motion_painter.cpp paint/sum_painter.cpp paint/value_layout.cpp
    paint/share_painter.cpp paint/square_painter.cpp paint/style.cpp paint/ticks.cpp
    text/answer.cpp text/explanation_text.cpp text/number_text.cpp text/progress_text.cpp text/square_names.cpp text/wording.cpp)
target_link_libraries(knightfall_render PUBLIC knightfall_engine Qt6::Gui)
knightfall_embed(knightfall_render palettes/*.txt)
target_precompile_headers(knightfall_render PRIVATE <QPainter> <functional> <map> <set>)
knightfall_target(knightfall_render)
