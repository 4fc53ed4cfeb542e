chartwright_library(cw_voices CORE cw_edit cw_midi)
