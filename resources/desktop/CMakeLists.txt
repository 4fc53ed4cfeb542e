# What a Linux desktop knows of Chartwright: its menu entry, icon, file types and manual pages.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES chartwright.desktop DESTINATION ${data}/applications)
install(FILES chartwright.xml DESTINATION ${data}/mime/packages)
install(FILES chartwright.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../icons/chartwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

configure_file(chartwright.1.in chartwright.1 @ONLY)
install(CODE "set(CLI [[$<TARGET_FILE:chartwright-cli>]])
    set(PAGE [[${CMAKE_CURRENT_BINARY_DIR}/chartwright-cli.1]])")
install(SCRIPT cli_manual.cmake)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/chartwright.1 ${CMAKE_CURRENT_BINARY_DIR}/chartwright-cli.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
