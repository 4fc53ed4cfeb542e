pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(SOXR REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(FLUIDSYNTH REQUIRED fluidsynth>=2.2)

chartwright_library(cw_audio CORE cw_model cw_io)
target_link_libraries(cw_audio PRIVATE PkgConfig::SNDFILE PkgConfig::SOXR)
# Headers only: synthesiser.cpp opens the library when a song first needs it.
target_include_directories(cw_audio SYSTEM PRIVATE ${FLUIDSYNTH_INCLUDE_DIRS})
# GCC vectorises the loops over samples only with these.
if(NOT MSVC)
    target_compile_options(cw_audio PRIVATE "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
endif()
