find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
chartwright_tests(language_tests WIDGETS cw_features editor_fixture)
set_property(SOURCE catalogue_test.cpp PROPERTY COMPILE_DEFINITIONS
    CMAKE_PROGRAM="${CMAKE_COMMAND}" LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
