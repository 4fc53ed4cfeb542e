chartwright_tests(bms_tests CORE cw_bms cw_clipboard cw_gameplay)
