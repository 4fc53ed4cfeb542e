pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
chartwright_library(cw_release CORE cw_check cw_pack cw_storage)
target_link_libraries(cw_release PRIVATE PkgConfig::archive)
