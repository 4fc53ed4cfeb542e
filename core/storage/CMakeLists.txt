pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
chartwright_library(cw_storage CORE cw_audio cw_bms cw_bmson cw_edit cw_midi cw_osu cw_project cw_quaver
    cw_stepmania)
target_link_libraries(cw_storage PRIVATE PkgConfig::archive)
