# Brings the staged files into line with Debian's policy, just before CPack packs them.
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(doc "${share}/doc/${CPACK_PACKAGE_NAME}")

# All the licences go into one file, the only one that systems without documentation keep.
file(RENAME "${doc}/LICENSE.txt" "${doc}/copyright")
file(GLOB licences "${doc}/licences/*.txt")
foreach(licence IN LISTS licences)
    get_filename_component(name "${licence}" NAME_WLE)
    file(READ "${licence}" text)
    file(APPEND "${doc}/copyright" "\n\n==== ${name} ====\n\n${text}")
endforeach()
file(REMOVE_RECURSE "${doc}/licences")

execute_process(COMMAND date --utc --rfc-email "--date=${CPACK_DRNIM_RELEASE_DATE}"
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${doc}/changelog" "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")

file(GLOB manuals "${share}/man/man6/*.6")
execute_process(COMMAND gzip --best --no-name "${doc}/changelog" ${manuals} COMMAND_ERROR_IS_FATAL ANY)

configure_file("${CPACK_DRNIM_LINTIAN_OVERRIDES}" "${share}/lintian/overrides/${CPACK_PACKAGE_NAME}"
    COPYONLY NO_SOURCE_PERMISSIONS)
