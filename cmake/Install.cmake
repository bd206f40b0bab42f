# What `cmake --install` lays out. The folders are fixed, since a program finds its assets relative to itself.

set(DRNIM_PACKAGING "${PROJECT_SOURCE_DIR}/cmake/packaging")
set(DRNIM_AUTHORS "The Dr. NIM developers")
# Change it with the version. It dates the manual pages, the AppStream release and the Debian changelog.
set(DRNIM_RELEASE_DATE 2027-01-02)
set(DRNIM_EXTRA_LICENCES "" CACHE PATH "A folder of further licences to install, for libraries linked statically")

if(WIN32)
    include(InstallWindows)
    set(data_folder .)
    set(doc_folder .)
else()
    include(InstallUnix)
    set(data_folder share/${PROJECT_NAME})
    set(doc_folder share/doc/${PROJECT_NAME})
endif()

# Everything that a package holds, without the tests.
add_custom_target(programs)

# Installs a program with what the system shows of it, from the files in cmake/packaging/<name>/.
function(drnim_install_program name)
    add_dependencies(programs ${name})
    drnim_install_for_system(${name} "${DRNIM_PACKAGING}/${name}")
endfunction()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets" DESTINATION ${data_folder} PATTERN "*-OFL.txt" EXCLUDE PATTERN lang EXCLUDE)
install(DIRECTORY "${DRNIM_CATALOGUES}" DESTINATION ${data_folder}/assets PATTERN pseudo.json EXCLUDE)

file(GLOB licences CONFIGURE_DEPENDS "${DRNIM_PACKAGING}/licences/*.txt" "${PROJECT_SOURCE_DIR}/assets/common/fonts/*-OFL.txt")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${doc_folder} RENAME LICENSE.txt)
install(FILES ${licences} DESTINATION ${doc_folder}/licences)
if(DRNIM_EXTRA_LICENCES)
    install(DIRECTORY "${DRNIM_EXTRA_LICENCES}/" DESTINATION ${doc_folder}/licences)
endif()
