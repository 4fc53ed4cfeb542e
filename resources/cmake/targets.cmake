# Every folder is one target, made of all the sources in it.

include(${CMAKE_CURRENT_LIST_DIR}/layer_rules.cmake)

set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Told that the language is C++20, Qt 6.4's moc reads <concepts> and fails on it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# Qt's own definitions name each test's folder, which would keep tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

set(standard_headers <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory>
    <mutex> <numeric> <optional> <random> <ranges> <set> <span> <string> <thread> <unordered_map> <variant>
    <vector>)
set(core_headers ${standard_headers} <QByteArray> <QCoreApplication> <QDir> <QFile> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QObject> <QString> <QVariant>)
set(widget_headers ${core_headers} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout>
    <QLabel> <QLineEdit> <QMouseEvent> <QPainter> <QPushButton> <QSettings> <QTimer> <QTreeView> <QWidget>)
# Optimising the tests' own code would double their build time and save nothing.
set(test_options $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# A precompiled header, built once and shared by all targets of one level.
function(chartwright_level level)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS;OPTIONS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(level_${level} INTERFACE)
    target_link_libraries(level_${level} INTERFACE ${arg_LINKS})
    target_compile_options(level_${level} INTERFACE ${arg_OPTIONS})
    add_library(headers_${level} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(headers_${level} PRIVATE level_${level})
    target_precompile_headers(headers_${level} PRIVATE ${arg_HEADERS})
endfunction()

chartwright_level(STANDARD HEADERS ${standard_headers})
chartwright_level(CORE HEADERS ${core_headers} LINKS Qt6::Core)
chartwright_level(WIDGETS HEADERS ${widget_headers} LINKS Qt6::Widgets)
chartwright_level(CORE_TEST HEADERS ${core_headers} <QTest> LINKS Qt6::Test OPTIONS ${test_options})
chartwright_level(WIDGETS_TEST HEADERS ${widget_headers} <QTest> LINKS Qt6::Widgets Qt6::Test
    OPTIONS ${test_options})

function(chartwright_add_folders parent)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder MATCHES "/samples/")
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

function(chartwright_fill_target target level)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:level_${level}> PUBLIC ${ARGN})
    target_precompile_headers(${target} REUSE_FROM headers_${level})
    chartwright_keep_to_layers(${target} ${sources})
    if(level MATCHES "WIDGETS|TEST")
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        # CMake does not run moc again merely because the glob found a new file.
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    endif()
endfunction()

# `level` is STANDARD (no Qt), CORE (QtCore) or WIDGETS; the other arguments are the targets to link.
function(chartwright_library target level)
    add_library(${target} STATIC)
    chartwright_fill_target(${target} ${level} ${ARGN})
endfunction()

function(chartwright_program target level)
    add_executable(${target})
    # The same flag as the libraries have, or the precompiled header would not fit.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    target_compile_definitions(${target} PRIVATE CHARTWRIGHT_VERSION="${PROJECT_VERSION}")
    if(WIN32)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/utf8.manifest)
    endif()
    chartwright_fill_target(${target} ${level} ${ARGN})
endfunction()

# One program for the folder's tests (`level` is CORE or WIDGETS), and one CTest entry for each *_test.cpp.
function(chartwright_tests target level)
    chartwright_program(${target} ${level}_TEST test_main_${level} ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    file(GLOB suites CONFIGURE_DEPENDS *_test.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${target}/${name} COMMAND ${target} ${name})
        set_tests_properties(${target}/${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()
