add_library(knightfall_commands OBJECT)
knightfall_add_folders(knightfall_commands ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(knightfall_commands PUBLIC knightfall_window)
target_compile_options(knightfall_commands PRIVATE ${small_code})
knightfall_target(knightfall_commands)

add_executable(knightfall)
set(programs knightfall)

# One file cannot be both a console program and a window program there.
if(WIN32)
    enable_language(RC)
    add_executable(knightfall-window WIN32)
    set_target_properties(knightfall-window PROPERTIES qt_no_entrypoint ON)
    list(APPEND programs knightfall-window)
    # KNIGHTFALL_ICON is the path of an .ico file, which app/packaging/windows draws from icon.svg.
    if(KNIGHTFALL_ICON)
        file(CONFIGURE OUTPUT icon.rc CONTENT "IDI_ICON1 ICON \"@KNIGHTFALL_ICON@\"\n" @ONLY)
        target_sources(knightfall-window PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon.rc)
    endif()
endif()

foreach(program ${programs})
    target_link_libraries(${program} PRIVATE knightfall_commands)
endforeach()
if(KNIGHTFALL_INSTALL)
    install(TARGETS ${programs})
endif()

if(KNIGHTFALL_INSTALL AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(TARGET knightfall POST_BUILD
        COMMAND knightfall --generate man >knightfall.1
        COMMAND knightfall --generate bash >knightfall.bash
        BYPRODUCTS knightfall.1 knightfall.bash)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/knightfall.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/knightfall.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME knightfall)
endif()
