chartwright_program(chartwright-cli CORE cw_storage cw_audio cw_check cw_crypto cw_draft cw_edit cw_keyservice
    cw_layouts cw_new_song cw_pack cw_release cw_slicing cw_tempo)
