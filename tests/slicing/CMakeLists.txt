chartwright_tests(slicing_tests CORE cw_slicing cw_storage cw_voices demo_song)
add_dependencies(slicing_tests chartwright-cli)
