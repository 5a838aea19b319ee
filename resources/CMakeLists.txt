# Builds the files of this folder that match the patterns into `target`, under ":/".
function(knightfall_embed target)
    set(base ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_data PREFIX / BASE ${base} FILES ${files})
endfunction()
