chartwright_library(cw_project CORE cw_formats cw_crypto)
