chartwright_tests(check_tests CORE cw_check)
add_dependencies(check_tests chartwright-cli)
