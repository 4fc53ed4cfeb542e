find_package(OpenSSL 3.0 REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
chartwright_library(cw_crypto STANDARD cw_model OpenSSL::Crypto ZLIB::ZLIB)
