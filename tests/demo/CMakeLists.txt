chartwright_tests(demo_tests CORE demo_song cw_edit cw_storage)
