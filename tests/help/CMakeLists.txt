chartwright_tests(help_tests WIDGETS cw_features editor_fixture)
add_dependencies(help_tests chartwright-cli)
add_custom_target(rewrite_docs
    COMMAND ${CMAKE_COMMAND} -E env CHARTWRIGHT_REWRITE_DOCS=1 $<TARGET_FILE:help_tests> generated_pages_test)
add_dependencies(rewrite_docs help_tests)
