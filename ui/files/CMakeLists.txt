chartwright_library(cw_files WIDGETS cw_layouts cw_session cw_storage)
set(demo ${PROJECT_SOURCE_DIR}/resources/demo)
qt_add_resources(cw_files demo PREFIX / BASE ${demo} FILES ${demo}/demo.chartproj)
