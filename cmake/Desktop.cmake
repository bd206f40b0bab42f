# The desktop programs, on SDL.

find_package(SDL2 2.0.22 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(Threads REQUIRED)

add_library(drnim_sdl INTERFACE)
target_link_libraries(drnim_sdl INTERFACE Threads::Threads)
set(linked_sdl SDL2_image SDL2_mixer SDL2_ttf SDL2)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TARGET SDL2_mixer::SDL2_mixer)
    # Only its headers: it is loaded after the first frame, from the system's folders or else from where it is now.
    list(REMOVE_ITEM linked_sdl SDL2_mixer)
    target_include_directories(drnim_sdl SYSTEM INTERFACE
        "$<TARGET_PROPERTY:SDL2_mixer::SDL2_mixer,INTERFACE_INCLUDE_DIRECTORIES>")
    target_compile_definitions(drnim_sdl INTERFACE
        "DRNIM_MIXER_NAMES=\"libSDL2_mixer-2.0.so.0\",\"$<TARGET_FILE:SDL2_mixer::SDL2_mixer>\"")
endif()
foreach(library IN LISTS linked_sdl)
    # A static build of these libraries names its targets differently.
    if(TARGET ${library}::${library})
        target_link_libraries(drnim_sdl INTERFACE ${library}::${library})
    else()
        target_link_libraries(drnim_sdl INTERFACE ${library}::${library}-static)
    endif()
endforeach()

# Only its headers: the library is loaded when a player's name first needs one of the system's fonts.
if(NOT WIN32)
    find_package(Fontconfig)
    if(Fontconfig_FOUND)
        target_include_directories(drnim_sdl SYSTEM INTERFACE ${Fontconfig_INCLUDE_DIRS})
        set_source_files_properties("${PROJECT_SOURCE_DIR}/src/platform/system_fonts_unix.cpp" PROPERTIES
            COMPILE_DEFINITIONS DRNIM_FONTCONFIG)
    endif()
endif()

# The same, for when the game is first to speak.
if(WIN32)
    target_link_libraries(drnim_sdl INTERFACE ole32 sapi)
else()
    find_path(DRNIM_SPEECHD_INCLUDE speech-dispatcher/libspeechd.h)
    if(DRNIM_SPEECHD_INCLUDE)
        target_include_directories(drnim_sdl SYSTEM INTERFACE "${DRNIM_SPEECHD_INCLUDE}")
        target_compile_definitions(drnim_sdl INTERFACE DRNIM_SPEECHD)
    endif()
endif()

target_link_libraries(core PUBLIC Threads::Threads)
drnim_module(platform ui cli drnim_sdl)

# Outside Windows, only its headers: the library is loaded when the player first goes online.
if(WIN32)
    find_package(CURL CONFIG REQUIRED)
    target_link_libraries(platform PRIVATE CURL::libcurl)
else()
    find_package(CURL REQUIRED)
    target_include_directories(platform SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
endif()

# The executable of a game module, with the assets beside it so that it runs from the build folder.
# It needs assets/common and assets/<asset_folder>.
function(drnim_program name module asset_folder)
    add_executable(${name} WIN32 "${PROJECT_SOURCE_DIR}/src/${module}/main.cpp")
    # Not for the resource compiler, on Windows.
    target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${DRNIM_WARNINGS}>")
    if(WIN32)
        # It has the entry point of a program with no console, and hands main() its arguments in UTF-8.
        target_link_libraries(${name} PRIVATE SDL2::SDL2main)
    endif()
    target_link_libraries(${name} PRIVATE ${module} platform)

    # The program checks at its start that none of these is missing.
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets"
        "${PROJECT_SOURCE_DIR}/assets/common/*" "${PROJECT_SOURCE_DIR}/assets/${asset_folder}/*")
    list(FILTER assets INCLUDE REGEX "\\.(svg|ogg|ttf|json)$")
    list(APPEND assets ${DRNIM_SHIPPED_CATALOGUES})
    list(JOIN assets "\",\n\"" asset_list)
    file(CONFIGURE OUTPUT "generated/${name}/asset_list.inc" CONTENT "\"${asset_list}\"\n")
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated/${name}")

    # The programs share a folder, where two copies at once would trip over each other.
    if(NOT TARGET copy_assets)
        add_custom_target(copy_assets
            COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/assets" "$<TARGET_FILE_DIR:${name}>/assets"
            COMMAND "${CMAKE_COMMAND}" -E copy_directory "${DRNIM_CATALOGUES}" "$<TARGET_FILE_DIR:${name}>/assets/lang"
            VERBATIM)
        add_dependencies(copy_assets catalogues)
    endif()
    add_dependencies(${name} copy_assets)
endfunction()

include(Install)
drnim_program(drnim nim_game nim)
drnim_install_program(drnim)
drnim_program(swamp swamp_game swamp)
drnim_install_program(swamp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(Server)
endif()
include(Packages)
