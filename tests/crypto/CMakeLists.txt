chartwright_tests(crypto_tests CORE cw_crypto)
