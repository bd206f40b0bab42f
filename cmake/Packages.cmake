# CPack's settings: a Debian package and an archive on Linux, a zip on Windows, an archive elsewhere.

string(TOLOWER "${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "${DRNIM_AUTHORS}")
# Debian requires an address. One under .invalid reaches nobody.
set(CPACK_PACKAGE_CONTACT "\"${DRNIM_AUTHORS}\" <nobody@drnim.invalid>" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "cartoon game of Nim that teaches you to win")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${DRNIM_PACKAGING}/debian/description.txt")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PROJECT_CONFIG_FILE "${DRNIM_PACKAGING}/PerGenerator.cmake")
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# A source package would take in every build folder; `git archive` does that job.
set(CPACK_SOURCE_GENERATOR "")

if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB TGZ)
else()
    set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The mixer is not linked, and so is not found with the other libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hicolor-icon-theme, libsdl2-mixer-2.0-0 (>= 2.6.0)")
# For players' names in scripts that our own fonts lack, for playing online, and for speech.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfontconfig1, libcurl4 | libcurl3-gnutls, libspeechd2, speech-dispatcher")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")

# CPack hands its scripts only the variables that start with CPACK_.
set(CPACK_DRNIM_BINARY_DIR "${PROJECT_BINARY_DIR}")
set(CPACK_DRNIM_RELEASE_DATE "${DRNIM_RELEASE_DATE}")
set(CPACK_DRNIM_LINTIAN_OVERRIDES "${DRNIM_PACKAGING}/debian/lintian-overrides")

include(CPack)
