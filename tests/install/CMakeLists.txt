chartwright_tests(install_tests CORE cw_storage)
add_dependencies(install_tests chartwright chartwright-cli)
set_property(SOURCE installed_files_test.cpp layers_test.cpp PROPERTY COMPILE_DEFINITIONS
    CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" GENERATOR="${CMAKE_GENERATOR}")
