chartwright_library(cw_tempo CORE cw_slicing)
