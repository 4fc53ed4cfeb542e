chartwright_tests(draft_tests CORE demo_song sound_fixture cw_check cw_draft)
add_dependencies(draft_tests chartwright-cli)
