# drnim-server, wherever its libraries are. The games need none of them, but the tests do.

set(need QUIET)
if(DRNIM_TESTS)
    set(need REQUIRED)
endif()
find_package(Boost 1.74 ${need})
find_package(SQLite3 3.35 ${need})
find_library(DRNIM_SODIUM sodium)
find_path(DRNIM_SODIUM_HEADERS sodium.h)
if(NOT (Boost_FOUND AND SQLite3_FOUND AND DRNIM_SODIUM AND DRNIM_SODIUM_HEADERS))
    if(DRNIM_TESTS)
        message(FATAL_ERROR "The tests need the server, and it needs libsodium.")
    endif()
    message(STATUS "The server is left out: it needs Boost, SQLite and libsodium.")
    return()
endif()

drnim_module(http core)
# Beast is slow to compile, and only the program itself opens sockets.
file(GLOB socket_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/http/sockets/*.cpp")
get_target_property(http_sources http SOURCES)
list(REMOVE_ITEM http_sources ${socket_sources})
set_target_properties(http PROPERTIES SOURCES "${http_sources}")
add_library(http_sockets STATIC ${socket_sources})
drnim_unite_folders(http_sockets ${socket_sources})
target_compile_options(http_sockets PRIVATE ${DRNIM_WARNINGS})
target_link_libraries(http_sockets PUBLIC http Boost::headers)

drnim_module(server http nim school swamp_engine table cli SQLite::SQLite3 "${DRNIM_SODIUM}")
target_include_directories(server SYSTEM PRIVATE "${DRNIM_SODIUM_HEADERS}")

add_executable(drnim-server "${PROJECT_SOURCE_DIR}/src/server/main.cpp")
target_compile_options(drnim-server PRIVATE ${DRNIM_WARNINGS})
target_link_libraries(drnim-server PRIVATE server http_sockets)

include(InstallServer)
