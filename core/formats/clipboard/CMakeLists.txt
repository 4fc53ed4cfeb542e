chartwright_library(cw_clipboard CORE cw_bms)
