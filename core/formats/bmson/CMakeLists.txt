find_package(simdjson REQUIRED GLOBAL)
chartwright_library(cw_bmson CORE cw_format_common)
target_link_libraries(cw_bmson PRIVATE simdjson::simdjson)
