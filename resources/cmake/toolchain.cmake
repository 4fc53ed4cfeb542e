# Warnings, and the optional tools that shorten a build.

if(MSVC)
    add_compile_options(/W3 /utf-8 /permissive- /bigobj)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()
# Only for the project's own compilers, so that a newer one's warnings stop nobody from building.
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 16)[.]")
    add_compile_options(-Werror)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS
        _CRT_NONSTDC_NO_WARNINGS)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports overlap inside std::string's own concatenation (GCC bug 105329).
    add_compile_options(-Wno-restrict)
    # A unity build includes each source, so GCC takes its anonymous namespace for a header's.
    if(CMAKE_UNITY_BUILD)
        add_compile_options(-Wno-subobject-linkage)
    endif()
    # Later ones suspect any reference returned by a call with a temporary argument, and lists after || or &&.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        add_compile_options(-Wno-dangling-reference -Wno-dangling-pointer)
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Not mold: Debian 12's links a program that cannot start when its code happens to end near a page's edge.
find_program(LLD ld.lld)
if(LLD AND LINUX)
    add_link_options(-fuse-ld=lld LINKER:--as-needed)
endif()
