# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian/Finish.cmake")
endif()
list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_DRNIM_BINARY_DIR}" "${CPACK_PACKAGE_NAME}" bundled /)
