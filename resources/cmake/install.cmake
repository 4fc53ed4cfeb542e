# What `cmake --install` copies. The pack reader is a component of its own, in core/pack/reader.

install(TARGETS chartwright chartwright-cli BUNDLE DESTINATION .)
install(FILES resources/demo/demo.chartproj DESTINATION ${CMAKE_INSTALL_DATADIR}/chartwright)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/chartwright)
install(FILES README.md CHANGELOG.md DESTINATION ${manual_folder} OPTIONAL)
install(DIRECTORY docs DESTINATION ${manual_folder})

if(UNIX AND NOT APPLE)
    add_subdirectory(resources/desktop)
    include(resources/cmake/debian.cmake)
endif()
