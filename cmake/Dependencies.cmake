find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 2.0.22 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(Threads REQUIRED)

# The systems' packages of these two have no CMake files that can be relied on.
find_path(DRNIM_RAPIDJSON_HEADERS rapidjson/encodedstream.h REQUIRED)
find_path(DRNIM_UTF8PROC_HEADERS utf8proc.h REQUIRED)
# Static where it can be, since its shared library's name differs between systems.
find_library(DRNIM_UTF8PROC NAMES libutf8proc.a utf8proc_static utf8proc REQUIRED)
add_library(drnim_text INTERFACE)
target_include_directories(drnim_text SYSTEM INTERFACE "${DRNIM_RAPIDJSON_HEADERS}" "${DRNIM_UTF8PROC_HEADERS}")
target_link_libraries(drnim_text INTERFACE "${DRNIM_UTF8PROC}")

add_library(drnim_sdl INTERFACE)
target_link_libraries(drnim_sdl INTERFACE Threads::Threads)
foreach(library SDL2_image SDL2_mixer SDL2_ttf SDL2)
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
