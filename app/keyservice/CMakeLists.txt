find_package(Boost 1.74 REQUIRED)
find_package(Threads REQUIRED)
chartwright_library(cw_keyservice CORE cw_pack)
target_link_libraries(cw_keyservice PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
