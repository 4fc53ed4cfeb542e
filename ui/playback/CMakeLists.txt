chartwright_library(cw_playback WIDGETS cw_audio cw_panel_common)
target_link_libraries(cw_playback PRIVATE Qt6::Multimedia)
