# Warnings, and the optional tools that shorten a build.

if(MSVC)
    add_compile_options(/W4 /WX /utf-8 /permissive-)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers -Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports overlap inside std::string's own concatenation (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND LINUX)
    add_link_options(-fuse-ld=mold LINKER:--as-needed)
endif()
