# shellcheck shell=bash disable=SC2154
# Cross-builds the static libraries of the Windows programs from Debian's sources, once, in the user's cache folder.

windows_toolchain=$root/cmake/toolchains/mingw-w64.cmake
windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/drnim/windows
windows_prefix=$windows_cache/prefix

# shellcheck source=scripts/lib/cross-libraries.sh
source "$root/scripts/lib/cross-libraries.sh"

# Only what the games use: SVG, Ogg Vorbis and TrueType, each by the decoder that comes with the library,
# and HTTP with Windows' own TLS.
build_windows_libraries() {
    local cross_system=Windows cross_cache=$windows_cache cross_toolchain=$windows_toolchain cross_flags=-O2 cross_version
    cross_version=$(x86_64-w64-mingw32-gcc-posix -dumpfullversion)
    cross_library libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    cross_library freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    cross_library libsdl2-image -DSDL2IMAGE_{VENDORED,SAMPLES,AVIF,JPG,JXL,PNG,TIF,WEBP}=OFF
    cross_library libsdl2-mixer -DSDL2MIXER_{VENDORED,SAMPLES,FLAC,MOD,MP3,MIDI,OPUS,CMD}=OFF -DSDL2MIXER_VORBIS=STB
    cross_library libsdl2-ttf -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
    cross_library curl -DBUILD_{CURL_EXE,TESTING}=OFF -DHTTP_ONLY=ON -DCURL_USE_SCHANNEL=ON -DCURL_USE_LIB{PSL,SSH2}=OFF \
        -DCURL_ZLIB=OFF -DENABLE_MANUAL=OFF
    cross_text_libraries
    # The compiler's runtime is linked in too.
    cp /usr/share/doc/mingw-w64-common/copyright "$windows_prefix/licences/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$windows_prefix/licences/gcc-runtime.txt"
}
