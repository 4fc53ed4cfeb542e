chartwright_library(cw_export WIDGETS cw_files cw_pack)
