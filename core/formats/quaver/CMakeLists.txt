pkg_check_modules(yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1)
chartwright_library(cw_quaver CORE cw_importing)
target_link_libraries(cw_quaver PRIVATE PkgConfig::yaml)
