# The catalogues of assets/lang, compiled for the games. gettext's tools read them here, at build time, because its
# run-time library follows the system's locales, and is not in Windows or a browser.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_package(Gettext REQUIRED)

set(DRNIM_CATALOGUES "${PROJECT_BINARY_DIR}/lang")
set(catalogue_script "${PROJECT_SOURCE_DIR}/scripts/lib/catalogues.py")
set(catalogue_files "")

# Any further arguments are files that it also depends on.
function(drnim_catalogue_step command source output)
    add_custom_command(OUTPUT "${output}"
        COMMAND Python3::Interpreter -B "${catalogue_script}" ${command} "${source}" "${output}"
        DEPENDS "${catalogue_script}" "${PROJECT_SOURCE_DIR}/scripts/lib/messages.py" ${ARGN} VERBATIM)
endfunction()

file(GLOB_RECURSE translations CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets/lang"
    "${PROJECT_SOURCE_DIR}/assets/lang/*.po")
foreach(translation IN LISTS translations)
    string(REGEX REPLACE "\\.po$" ".json" name "${translation}")
    set(source "${PROJECT_SOURCE_DIR}/assets/lang/${translation}")
    drnim_catalogue_step(compile "${source}" "${DRNIM_CATALOGUES}/${name}" "${source}")
    list(APPEND catalogue_files "${DRNIM_CATALOGUES}/${name}")
    list(APPEND DRNIM_SHIPPED_CATALOGUES "lang/${name}")
endforeach()

file(GLOB DRNIM_LANGUAGE_FILES CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/lang/*.po")
# This file changes with the list, so that a language which is taken away leaves the index too.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/languages.txt" CONTENT "${DRNIM_LANGUAGE_FILES}")
drnim_catalogue_step(index "${PROJECT_SOURCE_DIR}/assets/lang" "${DRNIM_CATALOGUES}/index.json"
    ${DRNIM_LANGUAGE_FILES} "${PROJECT_BINARY_DIR}/generated/languages.txt")
list(APPEND catalogue_files "${DRNIM_CATALOGUES}/index.json")
list(APPEND DRNIM_SHIPPED_CATALOGUES lang/index.json)

file(GLOB_RECURSE spoken_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.cpp" "${PROJECT_SOURCE_DIR}/include/*.hpp"
    "${PROJECT_SOURCE_DIR}/assets/*.json" "${PROJECT_SOURCE_DIR}/cmake/*.html" "${PROJECT_SOURCE_DIR}/cmake/*.desktop"
    "${PROJECT_SOURCE_DIR}/cmake/*.metainfo.xml.in")
set(DRNIM_TEMPLATE "${PROJECT_BINARY_DIR}/drnim.pot")
drnim_catalogue_step(template "${PROJECT_SOURCE_DIR}" "${DRNIM_TEMPLATE}" ${spoken_files})
add_custom_target(template DEPENDS "${DRNIM_TEMPLATE}")

file(MAKE_DIRECTORY "${DRNIM_CATALOGUES}")
if(DRNIM_TESTS)
    drnim_catalogue_step(pseudo "${DRNIM_TEMPLATE}" "${DRNIM_CATALOGUES}/pseudo.json" "${DRNIM_TEMPLATE}")
    list(APPEND catalogue_files "${DRNIM_CATALOGUES}/pseudo.json")
endif()
add_custom_target(catalogues DEPENDS ${catalogue_files})
if(DRNIM_TESTS)
    add_dependencies(catalogues template)
endif()
