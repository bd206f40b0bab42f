find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# One test from each test_*.py.
file(GLOB files CONFIGURE_DEPENDS "test_*.py")
foreach(file IN LISTS files)
    get_filename_component(module "${file}" NAME_WE)
    string(REPLACE "test_" "server_program_" name "${module}")
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "SERVER_UNDER_TEST=$<TARGET_FILE:drnim-server>" LABELS server)
endforeach()
