# shellcheck shell=bash disable=SC2034
# What the scripts share. All chatter goes to stderr and nothing reads stdin: both belong to the program they start.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Debian 13 has no LLVM 16.
llvm=19
if grep -qs '^12\.' /etc/debian_version; then
    llvm=16
fi

play_packages=(g++ make cmake pkg-config python3 gettext libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
    libfmt-dev libcli11-dev nlohmann-json3-dev rapidjson-dev libutf8proc-dev libfontconfig-dev libcurl4-openssl-dev
    libqrcodegencpp-dev libhpdf-dev libspeechd-dev)
server_packages=(libboost-dev libsqlite3-dev libsodium-dev)
test_packages=("${server_packages[@]}" catch2 xvfb xdotool openbox wmctrl x11-xkb-utils x11-utils xfonts-base libgl1-mesa-dri python3
    poppler-utils speech-dispatcher espeak-ng locales)
lint_packages=("${server_packages[@]}" "clang-format-$llvm" "clang-tidy-$llvm" python3 catch2 flake8 mypy python3-numpy shellcheck)
packing_packages=(dpkg-dev file)
package_test_packages=(desktop-file-utils appstream lintian)
fuzz_packages=("clang-$llvm" "libclang-rt-$llvm-dev" "llvm-$llvm")

unchecked_packages=()

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# need PACKAGE...: installs the Debian packages that are missing. Elsewhere they are listed if configuring fails.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        unchecked_packages+=("$@")
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='<${db:Status-Status}>' "$package" 2>/dev/null) != *'<installed>'* &&
            " ${missing[*]} " != *" $package "* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} > 0)); then
        install_packages "${missing[@]}" </dev/null >&2
    fi
}

install_packages() {
    local by_hand="As root, run: apt-get install $*"
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        die "Packages are missing, and there is no sudo. $by_hand"
    fi
    say "Installing missing packages: $*"
    # One broken source fails the update, though the others may have all that we need.
    as_root apt-get update -qq || say "The package lists could not all be updated."
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "$@" || die "The packages could not be installed. $by_hand"
}

# configure SOURCE BUILD [CMAKE_OPTION...]: a folder that is already configured keeps its generator.
configure() {
    local source=$1 build=$2
    shift 2
    local cache=$build/CMakeCache.txt options=(--log-level=WARNING "$@")
    # CMake refuses a build folder that was copied or moved along with its source.
    if [[ -f $cache && ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $source ]]; then
        rm -rf "$cache" "$build/CMakeFiles"
    fi
    if [[ ! -f $cache && -z ${CMAKE_GENERATOR:-} ]] && command -v ninja >/dev/null; then
        options+=(-G Ninja)
    fi
    if ! cmake -S "$source" -B "$build" "${options[@]}" </dev/null >&2; then
        if ((${#unchecked_packages[@]} > 0)); then
            say "Install your system's equivalents of these Debian packages: ${unchecked_packages[*]}"
        fi
        exit 1
    fi
}

# compile BUILD [CMAKE_BUILD_OPTION...]
compile() {
    cmake --build "$@" --parallel "$cores" </dev/null >&2
}
