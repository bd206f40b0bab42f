set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(DRNIM_CCACHE ccache)
if(DRNIM_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # Relative paths let every clone share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${DRNIM_CCACHE}")
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>")
endif()

if(WIN32)
    # windows.h would otherwise turn std::min and std::max into macros.
    add_compile_definitions(NOMINMAX)
endif()

if(EMSCRIPTEN)
    # The download takes longer than anything that the code does.
    set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
    # Nothing asks for a type at run time, and the name of every lambda would be downloaded.
    add_compile_options(-fwasm-exceptions "$<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>")
endif()

if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/permissive-;/bigobj;/Zc:__cplusplus>")
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    set(DRNIM_WARNINGS /W4 $<$<BOOL:${DRNIM_STRICT}>:/WX>)
else()
    # -O3 takes longer to build and gains nothing here.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Designated initialisers leave fields to their defaults on purpose.
    set(DRNIM_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
        $<$<BOOL:${DRNIM_STRICT}>:-Werror>)
endif()
