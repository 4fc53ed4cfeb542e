chartwright_library(cw_features WIDGETS cw_window
    cw_files cw_editing cw_difficulties cw_draft_ui cw_sounds_panel cw_playback cw_properties_panel
    cw_problems_panel cw_statistics_panel cw_preview cw_branches cw_midi_ui cw_stems cw_new_song_ui cw_export
    cw_release_ui cw_picture cw_help)
target_compile_definitions(cw_features PRIVATE CHARTWRIGHT_VERSION="${PROJECT_VERSION}")
