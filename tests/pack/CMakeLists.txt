chartwright_tests(pack_tests CORE pack_fixture cw_keyservice cw_storage)
# Its compile definitions would not fit the precompiled header.
target_link_libraries(pack_tests PRIVATE $<LINK_ONLY:Qt6::Network>)
add_dependencies(pack_tests chartwright-cli)
set_property(SOURCE install_test.cpp PROPERTY COMPILE_DEFINITIONS
    CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" GENERATOR="${CMAKE_GENERATOR}"
    COMPILER="${CMAKE_CXX_COMPILER}" COMPILER_FLAGS="${CMAKE_CXX_FLAGS}")
set_tests_properties(pack_tests/corpus_test pack_tests/openssl_test pack_tests/unity_test
    PROPERTIES SKIP_REGULAR_EXPRESSION "initTestCase\\(\\) [a-z]+ is not installed")
