chartwright_library(cw_edit CORE cw_model)
