find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)

add_library(knightfall_files STATIC
    document.cpp
    export/job.cpp export/picture_maker.cpp export/run.cpp export/validation.cpp
    read/document_reader.cpp read/json_input.cpp read/text_input.cpp
    write/animation.cpp write/document_writer.cpp write/draft.cpp write/handout.cpp write/json_output.cpp write/pictures.cpp
    write/safe_write.cpp write/tables.cpp)
add_subdirectory(cases)
add_subdirectory(maps)
target_link_libraries(knightfall_files PUBLIC knightfall_render
    PRIVATE Qt6::Svg PkgConfig::Cgif nlohmann_json::nlohmann_json)
target_precompile_headers(knightfall_files PRIVATE <QImage> <functional> <map> <set>)
knightfall_target(knightfall_files)
