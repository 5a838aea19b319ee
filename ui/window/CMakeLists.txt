add_library(knightfall_window STATIC
    main_window.cpp
    board/board_area.cpp board/board_view.cpp board/compared_boards.cpp board/layer_table.cpp
    board/transition.cpp
    chrome/case_paster.cpp chrome/clipboard.cpp chrome/controls.cpp chrome/key_router.cpp chrome/labels.cpp
    chrome/code_box.cpp chrome/full_screen.cpp chrome/number_box.cpp chrome/theme.cpp chrome/track_slider.cpp
    dialogs/export_dialog.cpp dialogs/exporter.cpp dialogs/file_chooser.cpp dialogs/file_commands.cpp
    dialogs/export_preview.cpp dialogs/symbols_dialog.cpp dialogs/worksheet_dialog.cpp
    dialogs/captions_dialog.cpp dialogs/help.cpp dialogs/move_grid.cpp dialogs/moves_dialog.cpp
    menus/actions.cpp menus/edit_menu.cpp menus/file_menu.cpp menus/step_menu.cpp menus/view_menu.cpp
    menus/walk_menu.cpp
    model/board_tools.cpp model/experiments.cpp model/frame_runner.cpp model/inspector.cpp model/notices.h
    model/player.cpp model/preferences.cpp model/scenario_document.cpp model/scenario_edits.cpp
    model/lesson.cpp model/pages.h model/walk_view.cpp model/worker.cpp
    pages/check_page.cpp pages/lesson_view.cpp pages/method_page.cpp pages/page_stack.cpp
    pages/presenter.cpp pages/practice_row.cpp pages/program_panel.cpp pages/step_bar.cpp pages/verdict_panel.cpp
    panels/chart_view.cpp panels/detail_pages.cpp panels/hint_bar.cpp panels/scenario_bar.cpp
    panels/side_panel.cpp panels/timeline_bar.cpp panels/answer_panel.cpp panels/sum_page.cpp)
set_target_properties(knightfall_window PROPERTIES AUTOMOC ON)
target_link_libraries(knightfall_window PUBLIC knightfall_solutions Qt6::Widgets PRIVATE Qt6::Svg)
knightfall_embed(knightfall_window icon.svg examples/*.json manual/*.md)
target_precompile_headers(knightfall_window PRIVATE <QPainter> <QWidget> <condition_variable> <set> <thread>)
knightfall_target(knightfall_window)
