chartwright_tests(edit_tests CORE cw_edit cw_bms cw_bmson)
