chartwright_tests(bms_tests CORE cw_bms)
