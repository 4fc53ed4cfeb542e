chartwright_library(cw_pack_reader STANDARD cw_crypto)
target_compile_features(cw_pack_reader PUBLIC cxx_std_20)

# Games link this through find_package(Chartwright). Nothing in it uses Qt.
set(include_folder ${CMAKE_INSTALL_INCLUDEDIR}/chartwright)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Chartwright)
set_target_properties(cw_pack_reader PROPERTIES EXPORT_NAME PackReader)
install(TARGETS cw_pack_reader cw_crypto cw_model EXPORT ChartwrightTargets
    ARCHIVE COMPONENT reader INCLUDES DESTINATION ${include_folder})
foreach(folder core/model core/crypto core/pack/reader)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/ DESTINATION ${include_folder}/${folder}
        COMPONENT reader FILES_MATCHING PATTERN *.h)
endforeach()
install(EXPORT ChartwrightTargets NAMESPACE Chartwright:: DESTINATION ${package_folder} COMPONENT reader)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(ChartwrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ChartwrightConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ChartwrightConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT reader)
install(FILES ${PROJECT_SOURCE_DIR}/resources/unity/ChartPack.cs
    DESTINATION ${CMAKE_INSTALL_DATADIR}/chartwright/unity COMPONENT reader)
