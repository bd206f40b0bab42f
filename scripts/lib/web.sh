# shellcheck shell=bash disable=SC2154,SC2034
# Builds the games for browsers, with tools and libraries that are kept in the user's cache folder.

# shellcheck source=scripts/lib/cross-libraries.sh
source "$root/scripts/lib/cross-libraries.sh"

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/drnim/web
web_site=$root/build/web
conda_emscripten=4.0.9

# conda_tool NAME VERSION
conda_tool() {
    local folder=$web_cache/$1-$2
    if [[ ! -f $folder/installed ]]; then
        command -v micromamba >/dev/null || die "Emscripten 4 is missing, and Debian's is too old. Either install it" \
            "with emsdk, so that emcmake is on the PATH, or install micromamba, and this script will fetch it."
        say "Installing $1 $2 from conda-forge"
        rm -rf "$folder"
        micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$1=$2" \
            </dev/null >&2
        touch "$folder/installed"
    fi
    printf '%s\n' "$folder"
}

has_emscripten() {
    local version
    version=$(emcc -dumpversion 2>/dev/null) && ((${version%%.*} >= 4))
}

can_build_web_site() {
    command -v apt-get >/dev/null &&
        { has_emscripten || [[ -f $web_cache/emscripten-$conda_emscripten/installed ]] || command -v micromamba >/dev/null; }
}

use_emscripten() {
    if ! has_emscripten; then
        local emscripten
        emscripten=$(conda_tool emscripten "$conda_emscripten")
        # The Binaryen that this package asks for is too old for it.
        EM_BINARYEN_ROOT=$(conda_tool binaryen 121)
        export EM_BINARYEN_ROOT PATH=$emscripten/bin:$PATH
    fi
}

# In a shell of its own, since Emscripten's folder also holds a Python, a Node and a Clang.
compile_for_web() (
    use_emscripten
    local home cross_system=browsers cross_cache=$web_cache cross_flags="-Oz -fwasm-exceptions" cross_version
    home=$(em-config EMSCRIPTEN_ROOT)
    local cross_toolchain=$home/cmake/Modules/Platform/Emscripten.cmake
    cross_version=$(emcc -dumpversion)
    cross_text_libraries
    # Its runtime is linked in too.
    cp "$home/LICENSE" "$web_cache/prefix/licences/emscripten.txt"
    cp "$home/system/lib/libc/musl/COPYRIGHT" "$web_cache/prefix/licences/musl.txt"
    cp "$home/system/lib/libcxx/LICENSE.TXT" "$web_cache/prefix/licences/libc++.txt"
    configure "$root" "$root/build/wasm" --toolchain "$cross_toolchain" -DCMAKE_FIND_ROOT_PATH="$web_cache/prefix" \
        -DCMAKE_BUILD_TYPE=Release --no-warn-unused-cli "$@"
    compile "$root/build/wasm"
)

# build_web_site [CMAKE_OPTION...]
build_web_site() {
    command -v apt-get >/dev/null || die "The site's libraries are built from Debian's sources, so it needs Debian."
    need make cmake python3 gettext dpkg-dev esbuild libdeflate-tools sox libsox-fmt-base libsox-fmt-mp3
    compile_for_web "$@"
    python3 -B "$root/scripts/lib/web_site.py" "$root" "$root/build/wasm" "$web_cache" "$web_site"
}
