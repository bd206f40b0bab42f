# The catalogues that core_tests load, and those that the build must refuse, all made from uk.po.

set(ukrainian "${CMAKE_CURRENT_LIST_DIR}/uk.po")
set(made "${CMAKE_CURRENT_BINARY_DIR}/lang")

configure_file("${ukrainian}" "${made}/uk-crlf.po" @ONLY NEWLINE_STYLE CRLF)
drnim_catalogue_step(compile "${ukrainian}" "${made}/uk.json" "${ukrainian}")
drnim_catalogue_step(compile "${made}/uk-crlf.po" "${made}/uk-crlf.json" "${made}/uk-crlf.po")
target_sources(core_tests PRIVATE "${made}/uk.json" "${made}/uk-crlf.json")
set_source_files_properties(core/catalogue_test.cpp PROPERTIES COMPILE_DEFINITIONS DRNIM_TEST_CATALOGUES="${made}")

# With `wrong` in place of `right`, the compile step fails and gives the cause.
function(drnim_refused_catalogue name right wrong cause)
    file(READ "${ukrainian}" text)
    string(REPLACE "${right}" "${wrong}" text "${text}")
    file(WRITE "${made}/${name}.po" "${text}")
    foreach(test catalogue_${name}_fails catalogue_${name}_is_named)
        add_test(NAME ${test}
            COMMAND Python3::Interpreter -B "${catalogue_script}" compile "${made}/${name}.po" "${made}/${test}.json")
    endforeach()
    set_tests_properties(catalogue_${name}_fails PROPERTIES WILL_FAIL TRUE)
    set_tests_properties(catalogue_${name}_is_named PROPERTIES PASS_REGULAR_EXPRESSION "${cause}")
endfunction()

drnim_refused_catalogue(misspelt "Перемагає {name}" "Перемагає {nmae}" "msgfmt refused")
drnim_refused_catalogue(misspelt_plural "{count} краплі" "{cuont} краплі" "has no placeholder .cuont.")
drnim_refused_catalogue(stray_placeholder "з легень" "з {organ}" "has no placeholder .organ.")
drnim_refused_catalogue(missing_plural "msgstr[2]" "#" "lacks a plural form")
file(READ "${ukrainian}" everything)
drnim_refused_catalogue(empty "${everything}" "" "no header and no messages")
