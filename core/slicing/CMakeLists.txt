pkg_check_modules(KISSFFT REQUIRED IMPORTED_TARGET kissfft-float)

chartwright_library(cw_slicing CORE cw_audio cw_edit)
target_link_libraries(cw_slicing PRIVATE PkgConfig::KISSFFT)
