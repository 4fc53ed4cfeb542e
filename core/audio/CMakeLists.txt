pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(FLUIDSYNTH REQUIRED IMPORTED_TARGET fluidsynth>=2.2)
# On Windows soxr has no file for pkg-config.
find_library(SOXR_LIBRARY soxr REQUIRED)
find_path(SOXR_INCLUDE_DIR soxr.h REQUIRED)

chartwright_library(cw_audio CORE cw_model cw_io)
target_link_libraries(cw_audio PRIVATE PkgConfig::SNDFILE ${SOXR_LIBRARY})
target_include_directories(cw_audio SYSTEM PRIVATE ${FLUIDSYNTH_INCLUDE_DIRS} ${SOXR_INCLUDE_DIR})
# On Linux synthesiser.cpp opens the library when a song first needs it.
if(NOT LINUX)
    target_link_libraries(cw_audio PRIVATE PkgConfig::FLUIDSYNTH)
endif()
# GCC vectorises the loops over samples only with these.
if(NOT MSVC)
    target_compile_options(cw_audio PRIVATE "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
endif()
