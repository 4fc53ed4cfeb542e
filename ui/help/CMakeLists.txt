chartwright_library(cw_help WIDGETS cw_session)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(cw_help manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})
