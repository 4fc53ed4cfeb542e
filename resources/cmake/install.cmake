# What `cmake --install` copies. The pack reader is a component of its own, in core/pack/reader.

set_target_properties(chartwright PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME Chartwright MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
# So that the installed programs still find a Qt that is not the system's.
set_target_properties(chartwright chartwright-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS chartwright chartwright-cli BUNDLE DESTINATION .)
install(FILES resources/demo/demo.chartproj DESTINATION ${CMAKE_INSTALL_DATADIR}/chartwright)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/chartwright)
install(FILES README.md CHANGELOG.md DESTINATION ${manual_folder} OPTIONAL)
install(DIRECTORY docs DESTINATION ${manual_folder})

if(WIN32 OR APPLE)
    # Copies Qt's libraries and plugins beside the editor.
    qt_generate_deploy_app_script(TARGET chartwright OUTPUT_SCRIPT deploy)
    install(SCRIPT ${deploy})
else()
    add_subdirectory(resources/desktop)
    include(resources/cmake/debian.cmake)
endif()
