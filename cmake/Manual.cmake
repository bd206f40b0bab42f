# Installs a program's manual page, whose options and examples are those of its --help. Further arguments go to install().
function(drnim_install_manual name)
    # The program has to be run.
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    set(page "${PROJECT_BINARY_DIR}/generated/${name}/${name}.6")
    set(script "${PROJECT_SOURCE_DIR}/scripts/lib/manual.py")
    configure_file("${DRNIM_PACKAGING}/${name}/${name}.6.in" "${page}.in" @ONLY)
    set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS "${page}.in" "${script}")
    add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS "${page}"
        COMMAND Python3::Interpreter "${script}" "$<TARGET_FILE:${name}>" "${page}.in" "${page}" VERBATIM)
    install(FILES "${page}" DESTINATION share/man/man6 ${ARGN})
endfunction()
