# shellcheck shell=bash disable=SC2154
# Cross-builds the static libraries of the Windows programs from Debian's sources, once, in the user's cache folder.

windows_toolchain=$root/cmake/toolchains/mingw-w64.cmake
windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/drnim/windows
windows_prefix=$windows_cache/prefix

# apt-get on the source packages of the system's own Debian archives, leaving the system's lists as they are.
source_apt() {
    local state=$windows_cache/apt
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "$@" </dev/null >&2
}

update_source_lists() {
    local state=$windows_cache/apt
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
        sort -u >"$state/sources.list"
    [[ -s $state/sources.list ]] || die "No Debian archive is in apt's lists. As root, run: apt-get update"
    source_apt update
}

# windows_library SOURCE_PACKAGE [CMAKE_OPTION...]: does nothing if it is already built with these options.
windows_library() {
    local name=$1 work=$windows_cache/work/$1 stamp=$windows_prefix/built/$1
    shift
    local recipe
    recipe="$* $(x86_64-w64-mingw32-gcc-posix -dumpfullversion) $(cksum <"$windows_toolchain")"
    if [[ -f $stamp && $(<"$stamp") == "$recipe" ]]; then
        return
    fi
    say "Building $name for Windows"
    if [[ -z ${source_lists_updated:-} ]]; then
        update_source_lists
        source_lists_updated=yes
    fi
    rm -rf "$work"
    mkdir -p "$work" "$windows_prefix/built" "$windows_prefix/licences"
    (cd "$work" && source_apt source --only-source --download-only "$name")
    dpkg-source --no-check --extract "$work"/*.dsc "$work/source" >/dev/null

    # The prefix map keeps this machine's folders out of the libraries' messages.
    local flags="-O2 -DNDEBUG \"-ffile-prefix-map=$windows_cache=.\""
    PKG_CONFIG_LIBDIR=$windows_prefix/lib/pkgconfig configure "$work/source" "$work/build" -Wno-dev \
        --no-warn-unused-cli --toolchain "$windows_toolchain" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" \
        -DCMAKE_INSTALL_PREFIX="$windows_prefix" -DCMAKE_FIND_ROOT_PATH="$windows_prefix" "$@"
    compile "$work/build"
    cmake --install "$work/build" >/dev/null
    # Debian's copyright file also covers the code that a library bundles.
    cp "$work/source/debian/copyright" "$windows_prefix/licences/$name.txt"
    printf '%s\n' "$recipe" >"$stamp"
    rm -rf "$work"
}

# Only what the games use: SVG, Ogg Vorbis and TrueType, each by the decoder that comes with the library.
build_windows_libraries() {
    windows_library libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    windows_library freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    windows_library libsdl2-image -DSDL2IMAGE_{VENDORED,SAMPLES,AVIF,JPG,JXL,PNG,TIF,WEBP}=OFF
    windows_library libsdl2-mixer -DSDL2MIXER_{VENDORED,SAMPLES,FLAC,MOD,MP3,MIDI,OPUS,CMD}=OFF -DSDL2MIXER_VORBIS=STB
    windows_library libsdl2-ttf -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
    windows_library fmtlib -DFMT_{DOC,TEST}=OFF
    windows_library cli11 -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
    windows_library nlohmann-json3 -DJSON_BuildTests=OFF
    windows_library rapidjson -DRAPIDJSON_BUILD_{DOC,EXAMPLES,TESTS}=OFF
    windows_library utf8proc -DUTF8PROC_ENABLE_TESTING=OFF
    # The compiler's runtime is linked in too.
    cp /usr/share/doc/mingw-w64-common/copyright "$windows_prefix/licences/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$windows_prefix/licences/gcc-runtime.txt"
}
