chartwright_library(cw_osu CORE cw_importing)
