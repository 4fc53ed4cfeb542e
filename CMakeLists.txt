cmake_minimum_required(VERSION 3.25)
project(Chartwright VERSION 0.1.0 DESCRIPTION "A chart editor for rhythm games" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Multimedia Network Svg Test)

include(resources/cmake/toolchain.cmake)
include(resources/cmake/targets.cmake)

chartwright_add_folders(core)
chartwright_add_folders(ui)
chartwright_add_folders(app)
include(resources/cmake/install.cmake)
if(BUILD_TESTING)
    chartwright_add_folders(tests)
endif()
