cmake_minimum_required(VERSION 3.25)
project(TinyGame CXX)

find_package(Chartwright 0.1 REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE Chartwright::PackReader)
