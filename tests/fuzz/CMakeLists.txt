# A project of its own, which scripts/fuzz builds: it needs Clang, and only the parsers and the server.
cmake_minimum_required(VERSION 3.22)
project(drnim_fuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_library(utf8proc utf8proc REQUIRED)
find_library(sodium sodium REQUIRED)

add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
    -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined,fuzzer)

get_filename_component(root ../.. ABSOLUTE)
include("${root}/cmake/Modules.cmake")

# A library of the files of src/ that match the patterns.
function(parsers name)
    list(TRANSFORM ARGN PREPEND "${root}/src/")
    list(TRANSFORM ARGN APPEND ".cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name} STATIC ${sources})
    drnim_unite_folders(${name} ${sources})
    target_include_directories(${name} PUBLIC "${root}/include")
    target_link_libraries(${name} PUBLIC fmt::fmt nlohmann_json::nlohmann_json "${utf8proc}")
endfunction()

parsers(shared_parsers core/* online/* table/* cli/answers cli/console)
parsers(nim_parsers nim/* nim/*/* school/* nim_game/progress_json nim_game/*/record nim_game/solve*
    nim_game/words/conditions nim_game/words/organs nim_game/words/rules)
parsers(swamp_engine swamp/* swamp/*/*)
include("${root}/cmake/Master.cmake")
parsers(swamp_parsers swamp_game/commands/positions swamp_game/commands/folded_json)
parsers(service http/* server/allowance server/class* server/database server/ga* server/hosted_* server/re* server/s*
    server/waiting_room)
target_compile_definitions(service PRIVATE DRNIM_VERSION="fuzz")
target_link_libraries(service PUBLIC nim_parsers swamp_engine shared_parsers SQLite::SQLite3 "${sodium}")

file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(fuzzer IN LISTS fuzzers)
    get_filename_component(name "${fuzzer}" NAME_WE)
    add_executable(${name} "${fuzzer}")
    if(name MATCHES "^swamp_")
        target_link_libraries(${name} PRIVATE swamp_parsers swamp_engine shared_parsers)
    elseif(name MATCHES "^server_")
        target_link_libraries(${name} PRIVATE service)
    else()
        target_link_libraries(${name} PRIVATE nim_parsers shared_parsers)
    endif()
endforeach()
