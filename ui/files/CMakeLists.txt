find_package(PkgConfig REQUIRED)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)

add_library(knightfall_files STATIC
    export/job.cpp export/picture_maker.cpp export/run.cpp export/validation.cpp
    read/document_reader.cpp read/json_faults.cpp read/png_document.cpp read/text_input.cpp
    write/animation.cpp write/document_writer.cpp write/handout.cpp write/pictures.cpp
    write/safe_write.cpp write/tables.cpp)
add_subdirectory(cases)
add_subdirectory(maps)
target_link_libraries(knightfall_files PUBLIC knightfall_render PRIVATE Qt6::Svg PkgConfig::Cgif)
target_precompile_headers(knightfall_files PRIVATE <QImage> <functional> <map> <set>)
knightfall_target(knightfall_files)
