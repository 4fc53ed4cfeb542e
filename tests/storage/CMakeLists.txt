find_package(ZLIB REQUIRED)
chartwright_tests(storage_tests CORE storage_scratch ZLIB::ZLIB)
add_dependencies(storage_tests chartwright-cli)
