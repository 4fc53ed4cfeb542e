add_library(test_support STATIC suite.cpp suite.h paths.cpp paths.h print.cpp print.h patience.h
    programs.cpp programs.h refusal.cpp refusal.h)
target_link_libraries(test_support PUBLIC cw_model cw_io Qt6::Test PRIVATE level_CORE_TEST)
target_precompile_headers(test_support REUSE_FROM headers_CORE_TEST)
set_property(SOURCE paths.cpp PROPERTY COMPILE_DEFINITIONS
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(test_main_CORE STATIC core_main.cpp)
target_link_libraries(test_main_CORE PUBLIC test_support)
add_library(test_main_WIDGETS STATIC widgets_main.cpp)
target_link_libraries(test_main_WIDGETS PUBLIC test_support Qt6::Widgets)
