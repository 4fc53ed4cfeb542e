chartwright_library(cw_io CORE cw_model Qt6::Core)
