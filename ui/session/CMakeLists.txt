chartwright_library(cw_session WIDGETS cw_edit cw_io cw_theme Qt6::Widgets)
