target_sources(knightfall_files PRIVATE
    bare_rows.cpp case_fields.cpp case_reader.cpp example_filter.cpp findings.cpp judge.cpp labelled_rows.cpp
    records.cpp row_values.cpp table_rows.cpp)
