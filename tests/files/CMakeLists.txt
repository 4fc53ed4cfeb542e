chartwright_tests(files_tests WIDGETS cw_editing cw_files cw_picture cw_release_ui editor_fixture
    sound_fixture storage_scratch)
