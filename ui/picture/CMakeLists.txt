chartwright_library(cw_picture WIDGETS cw_check cw_files)
