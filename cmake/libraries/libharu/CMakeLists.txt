# Builds the library for other systems, without libpng and zlib, which its own CMake files go looking for.
# See scripts/lib/cross-libraries.sh.
cmake_minimum_required(VERSION 3.22)
project(libharu LANGUAGES C)

file(WRITE include/hpdf_config.h "#define LIBHPDF_HAVE_NOPNGLIB\n#define LIBHPDF_HAVE_NOZLIB\n")
file(GLOB sources src/*.c)
# The East Asian encodings and fonts, which are most of the source.
list(FILTER sources EXCLUDE REGEX "_(cns|cnt|jp|kr)\\.c$")
add_library(hpdf STATIC ${sources})
target_include_directories(hpdf PRIVATE include)
target_compile_options(hpdf PRIVATE -w)
install(TARGETS hpdf)
install(DIRECTORY include/ DESTINATION include FILES_MATCHING PATTERN "*.h")
