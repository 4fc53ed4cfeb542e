find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
chartwright_library(cw_language WIDGETS cw_session)

set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
file(GLOB catalogues CONFIGURE_DEPENDS ${translations}/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()
# Uncompressed, a catalogue is read where it lies in the program.
qt_add_resources(cw_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues} OPTIONS --no-compress)

add_custom_target(update_translations VERBATIM
    COMMAND ${CMAKE_COMMAND} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}
        -P ${translations}/update.cmake)
