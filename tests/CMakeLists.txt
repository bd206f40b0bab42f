find_package(Catch2 REQUIRED)

if(Catch2_VERSION VERSION_LESS 3)
    add_library(test_main STATIC support/catch_main.cpp)
    target_link_libraries(test_main PUBLIC Catch2::Catch2)
else()
    add_library(test_main INTERFACE)
    target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# One test program from everything in tests/<folder>, linked to the libraries that follow.
function(drnim_tests folder)
    string(REPLACE "/" "_" name "${folder}_tests")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(NOT sources)
        return()
    endif()
    add_executable(${name} ${sources})
    drnim_unite_folders(${name} ${sources})
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE test_main ${ARGN})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

add_library(swamp_training STATIC bench/trainer/gradient.cpp bench/trainer/self_play.cpp)
target_include_directories(swamp_training PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(swamp_training PUBLIC swamp_engine)
add_executable(swamp_trainer bench/trainer/main.cpp)
target_link_libraries(swamp_trainer PRIVATE swamp_training CLI11::CLI11)

drnim_tests(core core)
include(core/lang/Catalogues.cmake)
# The numbers that hints quote are checked against the same search as the rules.
drnim_tests(nim nim nim_game)
drnim_tests(swamp swamp_engine swamp_training)
add_library(test_server STATIC support/test_server.cpp)
target_include_directories(test_server PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_server PUBLIC server)
drnim_tests(online online)
drnim_tests(school school)
drnim_tests(table table test_server)
drnim_tests(server server)
# They spend their time in the server's code and waiting for the disk.
target_compile_options(server_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
drnim_tests(ui ui)
drnim_tests(platform platform)
drnim_tests(browser browser)
drnim_tests(nim_game nim_game)
drnim_tests(swamp_game swamp_game)
drnim_tests(released nim_game swamp_game)

# Scenes are played without a window, but with the platform's real fonts.
add_library(test_rig STATIC support/audit.cpp support/built_assets.cpp support/monkey.cpp support/photograph.cpp)
add_dependencies(test_rig copy_assets)
set_source_files_properties(support/built_assets.cpp PROPERTIES
    COMPILE_DEFINITIONS DRNIM_BUILT_ASSETS="${PROJECT_BINARY_DIR}/assets")
target_include_directories(test_rig PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_rig PUBLIC platform)
drnim_tests(nim_game/scenes nim_game test_rig)
drnim_tests(nim_game/classroom nim_game test_rig test_server)
drnim_tests(swamp_game/scenes swamp_game test_rig)
drnim_tests(both_games nim_game swamp_game test_rig test_server)

foreach(target school_tests table_tests nim_game_scenes_tests nim_game_classroom_tests swamp_game_scenes_tests both_games_tests)
    # They spend their time in the games' code, so optimising their own only slows the build.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endforeach()

function(drnim_monkey program module)
    add_executable(${program}_monkey monkey/${program}.cpp)
    target_link_libraries(${program}_monkey PRIVATE ${module} test_rig test_server)
    add_test(NAME ${program}_monkey COMMAND ${program}_monkey WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

drnim_monkey(drnim nim_game)
drnim_monkey(classroom nim_game)
drnim_monkey(swamp swamp_game)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(server/program)
    add_subdirectory(window)
endif()

foreach(bench opponents shifts)
    add_executable(${bench}_bench bench/${bench}.cpp)
    target_link_libraries(${bench}_bench PRIVATE nim)
endforeach()

foreach(bench swamp_puzzles swamp_speed swamp_strength swamp_tuner)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE swamp_engine CLI11::CLI11)
endforeach()
# The tests check the puzzles with the same measures that chose them.
target_sources(swamp_puzzles PRIVATE swamp/answers.cpp swamp/difficulty.cpp swamp/real_games.cpp)
target_include_directories(swamp_puzzles PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")

if(TARGET drnim-server)
    file(GLOB load_sources CONFIGURE_DEPENDS bench/server_load/*.cpp)
    # Only scripts/benchmark builds it.
    add_executable(server_load EXCLUDE_FROM_ALL ${load_sources})
    drnim_unite_folders(server_load ${load_sources})
    target_compile_options(server_load PRIVATE ${DRNIM_WARNINGS})
    target_link_libraries(server_load PRIVATE server)
endif()
