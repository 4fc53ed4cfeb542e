chartwright_library(cw_check CORE cw_audio cw_edit cw_storage)
