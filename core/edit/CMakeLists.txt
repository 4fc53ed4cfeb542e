chartwright_library(cw_edit STANDARD cw_model)
