chartwright_library(cw_pack CORE cw_pack_reader cw_audio cw_check cw_io)
