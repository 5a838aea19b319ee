add_executable(knightfall
    arguments.cpp batch_command.cpp check_command.cpp console.cpp export_command.cpp main.cpp options.cpp
    solve_command.cpp stop_signals.cpp window_command.cpp)
target_link_libraries(knightfall PRIVATE knightfall_solutions knightfall_window)
knightfall_target(knightfall)

if(KNIGHTFALL_INSTALL)
    install(TARGETS knightfall)
endif()
