chartwright_tests(model_tests CORE cw_model)
