chartwright_library(cw_bms CORE cw_formats)
