# shellcheck shell=bash
# What the run scripts share. Everything here writes to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages GROUP...: installs what is missing of those groups of packages.txt.
install_packages() {
    local wanted missing=() package
    wanted=$(awk -v groups=" $* " 'index(groups, " " $1 " ") { for (i = 2; i <= NF; ++i) print $i }' \
        "$root/app/packages.txt")
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -e $root/build/bin/knightfall ]]; then
            echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:"
            echo "  ${wanted//$'\n'/ }"
        fi
        return
    fi
    for package in $wanted; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "Please install, as root: ${missing[*]}"; return 1; }
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    # One broken source in the system's list should not stop the install.
    "${as_root[@]}" apt-get update -qq </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
} >&2

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null
} >&2

# build FOLDER [TARGET...]: says nothing if there is nothing to do.
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" </dev/null |
        awk '!/no work to do|Re-checking globbed/ { print; fflush() }'
} >&2
