# The weights of Swamp's Master are compiled in, since the commands and the browser's worker have no assets.

get_filename_component(weights "${CMAKE_CURRENT_LIST_DIR}/../src/swamp/master/weights.bin" ABSOLUTE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${weights}")
file(READ "${weights}" digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/master_weights.inc" CONTENT "${bytes}\n")
target_include_directories(swamp_engine PRIVATE "${PROJECT_BINARY_DIR}/generated")

# A fused multiply and add rounds otherwise, and Master is to repeat on every machine.
target_compile_options(swamp_engine PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
