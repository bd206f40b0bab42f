# shellcheck shell=bash disable=SC2154
# Builds static libraries for another system from Debian's sources, once, in the user's cache folder.
# The caller sets cross_system (its name), cross_cache, cross_toolchain (CMake's file), cross_flags and cross_version.

# apt-get on the source packages of the system's own Debian archives, leaving the system's lists as they are.
source_apt() {
    local state=$cross_cache/apt
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "$@" </dev/null >&2
}

update_source_lists() {
    local state=$cross_cache/apt
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
        sort -u >"$state/sources.list"
    [[ -s $state/sources.list ]] || die "No Debian archive is in apt's lists. As root, run: apt-get update"
    source_apt update
}

# cross_library SOURCE_PACKAGE [CMAKE_OPTION...]: does nothing if it is already built with these options.
cross_library() {
    local name=$1 prefix=$cross_cache/prefix work=$cross_cache/work/$1
    shift
    local stamp=$prefix/built/$name recipe
    recipe="$* $cross_flags $cross_version $(cksum <"$cross_toolchain")"
    if [[ -f $stamp && $(<"$stamp") == "$recipe" ]]; then
        return
    fi
    say "Building $name for $cross_system"
    if [[ -z ${source_lists_updated:-} ]]; then
        update_source_lists
        source_lists_updated=yes
    fi
    rm -rf "$work"
    mkdir -p "$work" "$prefix/built" "$prefix/licences"
    # Debian's copyright file also covers the code that a library bundles.
    local ours=$root/cmake/libraries/$name/CMakeLists.txt licence=$work/source/debian/copyright
    if [[ -f $ours ]]; then
        (cd "$work" && source_apt source --only-source --download-only --tar-only "$name")
        mkdir "$work/source"
        tar --extract --file "$work"/*.orig.tar.* --directory "$work/source" --strip-components 1
        cp "$ours" "$work/source"
        licence=$root/cmake/packaging/licences/$name.txt
    else
        (cd "$work" && source_apt source --only-source --download-only "$name")
        dpkg-source --no-check --extract "$work"/*.dsc "$work/source" >/dev/null
    fi

    # The prefix map keeps this machine's folders out of the libraries' messages.
    local flags="$cross_flags -DNDEBUG \"-ffile-prefix-map=$cross_cache=.\""
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig configure "$work/source" "$work/build" -Wno-dev \
        --no-warn-unused-cli --toolchain "$cross_toolchain" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" "$@"
    compile "$work/build"
    cmake --install "$work/build" >/dev/null
    cp "$licence" "$prefix/licences/$name.txt"
    printf '%s\n' "$recipe" >"$stamp"
    rm -rf "$work"
}

# What the games use on every system.
cross_text_libraries() {
    cross_library fmtlib -DFMT_{DOC,TEST}=OFF
    cross_library cli11 -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
    cross_library nlohmann-json3 -DJSON_BuildTests=OFF
    cross_library rapidjson -DRAPIDJSON_BUILD_{DOC,EXAMPLES,TESTS}=OFF
    cross_library utf8proc -DUTF8PROC_ENABLE_TESTING=OFF
    cross_library qr-code-generator
    cross_library libharu
}
