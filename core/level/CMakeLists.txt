chartwright_library(cw_level CORE cw_model)
