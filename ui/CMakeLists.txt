find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)

# All that needs Qt, but no widget: the commands run on it without a display.
add_library(knightfall_ui STATIC platform/$<IF:$<BOOL:${WIN32}>,windows,unix>.cpp)
knightfall_add_folders(knightfall_ui picture text paint sheets languages method files export check)
target_link_libraries(knightfall_ui PUBLIC knightfall_internal Qt6::Gui
    PRIVATE Qt6::Svg PkgConfig::Cgif nlohmann_json::nlohmann_json)
knightfall_embed(knightfall_ui palettes/*.txt programs/* harness/*)
target_precompile_headers(knightfall_ui PRIVATE <QPainter> <functional> <gmpxx.h> <map> <set>)
target_compile_options(knightfall_ui PRIVATE ${small_code})
# It works through every square of a large board for each frame.
set_source_files_properties(paint/square_painter.cpp PROPERTIES
    COMPILE_OPTIONS $<${takes_levels}:-O3> SKIP_PRECOMPILE_HEADERS ON)
knightfall_target(knightfall_ui)

add_library(knightfall_window STATIC)
knightfall_add_folders(knightfall_window window)
set_target_properties(knightfall_window PROPERTIES AUTOMOC ON)
target_link_libraries(knightfall_window PUBLIC knightfall_ui Qt6::Widgets PRIVATE Qt6::Svg)
knightfall_embed(knightfall_window icon.svg examples/*.json manual/*.md)
target_precompile_headers(knightfall_window PRIVATE
    <QPainter> <QWidget> <condition_variable> <gmpxx.h> <set> <thread>)
target_compile_options(knightfall_window PRIVATE ${small_code})
knightfall_target(knightfall_window)
