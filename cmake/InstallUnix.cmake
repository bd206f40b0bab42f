# Installing on Linux and macOS.

include(Manual)

# Any nearer to lib/, CPack would take its files for public libraries and have the Debian package call ldconfig.
set(DRNIM_BUNDLED_FOLDER lib/${PROJECT_NAME}/bundled)

# The program, its manual page, and for desktops other than macOS its menu entry, icons and AppStream metadata.
function(drnim_install_for_system name files)
    set(generated "${PROJECT_BINARY_DIR}/generated/${name}")
    install(TARGETS ${name} RUNTIME DESTINATION bin)
    # Libraries from outside the system's folders, such as Homebrew's, must still be found after installing.
    set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    drnim_install_manual(${name})
    if(APPLE)
        return()
    endif()

    # Linking with the final search path spares CMake padding it with empty entries, which mean the current folder.
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/../${DRNIM_BUNDLED_FOLDER}"
        BUILD_WITH_INSTALL_RPATH ON)

    # AppStream wants a reversed domain name, and nobody can own one under .local.
    set(id "local.${PROJECT_NAME}.${name}")
    configure_file("${files}/${name}.metainfo.xml.in" "${generated}/english.metainfo.xml" @ONLY)
    drnim_catalogue_step(entry "${generated}/english.metainfo.xml" "${generated}/${id}.metainfo.xml"
        "${generated}/english.metainfo.xml" ${DRNIM_LANGUAGE_FILES})
    drnim_catalogue_step(entry "${files}/${name}.desktop" "${generated}/${name}.desktop"
        "${files}/${name}.desktop" ${DRNIM_LANGUAGE_FILES})
    add_custom_target(${name}_entries DEPENDS "${generated}/${id}.metainfo.xml" "${generated}/${name}.desktop")
    add_dependencies(${name} ${name}_entries)
    install(FILES "${generated}/${id}.metainfo.xml" DESTINATION share/metainfo)
    install(FILES "${generated}/${name}.desktop" DESTINATION share/applications)
    install(FILES "${files}/icons/icon.svg" DESTINATION share/icons/hicolor/scalable/apps RENAME ${name}.svg)
    foreach(size 48 64 128 256)
        install(FILES "${files}/icons/${size}.png" DESTINATION share/icons/hicolor/${size}x${size}/apps
            RENAME ${name}.png)
    endforeach()
endfunction()

# Each release of fmt has its own library name, so the packages cannot count on the system's. Debian has no static
# one, and as headers alone it adds seconds to every file's compiling.
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL "SHARED_LIBRARY")
    install(IMPORTED_RUNTIME_ARTIFACTS fmt::fmt LIBRARY DESTINATION ${DRNIM_BUNDLED_FOLDER}
        COMPONENT bundled EXCLUDE_FROM_ALL)
endif()

# The same goes for libharu, whose structures also differ between releases. The link that was found leads to the name
# that programs ask for.
if(NOT APPLE AND IS_SYMLINK "${DRNIM_HARU}")
    file(READ_SYMLINK "${DRNIM_HARU}" haru_link)
    cmake_path(GET haru_link FILENAME haru_name)
    file(REAL_PATH "${DRNIM_HARU}" haru_file)
    install(FILES "${haru_file}" DESTINATION ${DRNIM_BUNDLED_FOLDER} RENAME ${haru_name}
        COMPONENT bundled EXCLUDE_FROM_ALL)
endif()
