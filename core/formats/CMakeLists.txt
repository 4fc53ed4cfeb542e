add_library(cw_formats INTERFACE)
target_link_libraries(cw_formats INTERFACE cw_model cw_io)
