# The Debian package, which resources/scripts/package makes.

set(CPACK_PACKAGE_CONTACT "The Chartwright project" CACHE STRING "The package's maintainer: Name <address>")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chartwright)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chart editor for rhythm games")
set(CPACK_PACKAGE_DESCRIPTION [[
Chartwright reads and writes BMS, bmson, osu!mania and MIDI, and imports
Quaver and StepMania. It slices stems, checks and play-tests charts, zips
releases, and exports encrypted packs that a game can open.

This package holds the editor, the command line, a demo song, and the
pack readers for C++ and Unity.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_documents.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)

# dpkg-shlibdeps finds what is linked. The rest is loaded at run time, and must be named.
# Qt's X11, JPEG, SVG and multimedia plugins come with its libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libfluidsynth3 "timgm6mb-soundfont | sf3-soundfont-gm" libqt6svg6 qt6-translations-l10n)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
    fonts-noto-cjk "pipewire-pulse | pulseaudio" qt6-image-formats-plugins qt6-wayland ca-certificates)
# To link the pack reader.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libssl-dev, zlib1g-dev")
include(CPack)
