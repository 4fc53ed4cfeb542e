chartwright_library(cw_midi CORE cw_formats)
