pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
chartwright_library(cw_storage CORE cw_audio cw_bms cw_edit cw_formats cw_midi cw_project)
target_link_libraries(cw_storage PRIVATE PkgConfig::archive)
