chartwright_library(cw_draft CORE cw_level cw_slicing)
