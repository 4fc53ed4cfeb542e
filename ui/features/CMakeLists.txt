chartwright_library(cw_features WIDGETS cw_window)
target_compile_definitions(cw_features PRIVATE CHARTWRIGHT_VERSION="${PROJECT_VERSION}")
