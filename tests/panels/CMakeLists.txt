chartwright_tests(panels_tests WIDGETS editor_fixture cw_problems_panel cw_properties_panel cw_sounds_panel
    cw_statistics_panel)
target_sources(panels_tests PRIVATE ../check/checked_song.cpp)
