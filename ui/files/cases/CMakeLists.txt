target_sources(knightfall_files PRIVATE
    case_fields.cpp case_reader.cpp findings.cpp judge.cpp named_values.cpp number_runs.cpp rows.cpp spelling.cpp)
