chartwright_program(make_demo CORE demo_song cw_storage)
set_target_properties(make_demo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
