chartwright_tests(audio_tests CORE sound_fixture cw_storage)
add_dependencies(audio_tests chartwright-cli)
