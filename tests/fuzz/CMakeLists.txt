chartwright_tests(fuzz_tests CORE fuzz_parsers)
