chartwright_library(cw_layouts CORE cw_formats)
