add_library(knightfall_render STATIC
    colour_scale.cpp comparison.cpp drawing.cpp explanation.cpp figure.cpp maps.cpp picture.cpp
    maps/layer_maps.cpp maps/long_run_maps.cpp
    lesson/call_figure.cpp lesson/code_highlighter.cpp lesson/grid_painter.cpp lesson/lesson_text.cpp
    lesson/memo_painter.cpp lesson/overview_painter.cpp lesson/programs.cpp lesson/table_figure.cpp
    paint/axis.cpp paint/board_geometry.cpp paint/board_painter.cpp paint/chart_painter.cpp
    paint/key_painter.cpp paint/label_painter.cpp paint/explanation_painter.cpp paint/lettering.cpp
    paint/mark_painter.cpp paint/motion_painter.cpp paint/sum_painter.cpp paint/value_layout.cpp
    paint/share_painter.cpp paint/spread_painter.cpp paint/square_painter.cpp paint/style.cpp
    paint/ticks.cpp paint/triangle_painter.cpp
    paint/side_marks.cpp slides/slide_canvas.cpp slides/slide_layout.cpp slides/walk_slide.cpp
    slides/lesson_slide.cpp slides/worksheet.cpp lesson/lit_lines.cpp text/value_table.cpp
    text/answer.cpp text/explanation_text.cpp text/headings.cpp text/number_text.cpp
    text/progress_text.cpp text/question_text.cpp text/sample_text.cpp text/square_names.cpp text/wording.cpp)
target_link_libraries(knightfall_render PUBLIC knightfall_engine knightfall_lesson Qt6::Gui)
knightfall_embed(knightfall_render palettes/*.txt programs/*)
target_precompile_headers(knightfall_render PRIVATE <QPainter> <functional> <map> <set>)
knightfall_target(knightfall_render)
