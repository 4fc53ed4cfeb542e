chartwright_library(cw_new_song CORE cw_storage cw_tempo)
