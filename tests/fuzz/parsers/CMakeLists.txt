chartwright_library(fuzz_parsers CORE cw_bms cw_bmson cw_clipboard cw_midi cw_osu cw_project cw_quaver
    cw_stepmania cw_pack_reader)
target_compile_definitions(fuzz_parsers PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
