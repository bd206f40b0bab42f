# The server's Debian package, which shares no file with the games'. A plain `cmake --install` leaves all this out.

set(server_files "${DRNIM_PACKAGING}/drnim-server")
set(server_only COMPONENT server EXCLUDE_FROM_ALL)
set(server_libraries lib/drnim-server/bundled)

install(TARGETS drnim-server RUNTIME DESTINATION bin ${server_only})
set_target_properties(drnim-server PROPERTIES INSTALL_RPATH "$ORIGIN/../${server_libraries}"
    BUILD_WITH_INSTALL_RPATH ON)
if(fmt_type STREQUAL "SHARED_LIBRARY")
    install(IMPORTED_RUNTIME_ARTIFACTS fmt::fmt LIBRARY DESTINATION ${server_libraries} ${server_only})
endif()

install(DIRECTORY "${PROJECT_BINARY_DIR}/web" DESTINATION share/drnim-server ${server_only})
install(FILES "${server_files}/drnim-server.service" DESTINATION lib/systemd/system ${server_only})
install(FILES "${server_files}/default" DESTINATION /etc/default RENAME drnim-server ${server_only})

drnim_install_manual(drnim-server ${server_only})

set(server_docs share/doc/drnim-server)
install(FILES "${PROJECT_SOURCE_DIR}/docs/examples/nginx.conf" DESTINATION ${server_docs}/examples ${server_only})
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${server_docs} RENAME LICENSE.txt ${server_only})
# The site's licences include those of every library that the games and the server share.
install(FILES "${PROJECT_BINARY_DIR}/web/licences.txt" DESTINATION ${server_docs}/licences RENAME site.txt
    ${server_only})
install(FILES "${server_files}/boost.txt" DESTINATION ${server_docs}/licences ${server_only})

configure_file("${server_files}/CPackConfig.cmake.in" CPackServerConfig.cmake @ONLY)
