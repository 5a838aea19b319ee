# shellcheck shell=bash
# What the run scripts share. Everything here writes to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# The preset of CMakePresets.json with which the program is built, and its folder. CI has one of its own.
preset=${KNIGHTFALL_PRESET:-release}
built=$root/build
[[ $preset == release ]] || built=$root/build/$preset

# as_root COMMAND...
as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# quietly COMMAND...: shows what the command printed only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" </dev/null >"$log" 2>&1 || status=$?
    ((status == 0)) || cat "$log" >&2
    rm -f "$log"
    return "$status"
}

# Qt 6.4 came with Debian 12. The C library dates a system whatever it is called, and needs no package list.
require_recent_system() {
    local libc
    libc=$(getconf GNU_LIBC_VERSION)
    dpkg --compare-versions "${libc#glibc }" lt 2.36 || return 0
    echo "This system is too old: Knightfall needs Qt 6.4, as in Debian 12, Ubuntu 24.04 or later."
    echo "Nothing was installed. resources/manual/installing.md says how to build with a Qt of your own."
    return 1
}

# install_packages GROUP...: installs what is missing of those groups of packages.txt.
install_packages() {
    local wanted missing=() package
    wanted=$(awk -v groups=" $* " 'index(groups, " " $1 " ") { for (i = 2; i <= NF; ++i) print $i }' \
        "$root/app/packages.txt")
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -e $built/bin/knightfall ]]; then
            echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:"
            echo "  ${wanted//$'\n'/ }"
        fi
        return
    fi
    [[ $wanted != *qt6-base-dev* ]] || require_recent_system || return
    for package in $wanted; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "Please install, as root: ${missing[*]}"; return 1; }
    fi
    echo "Installing: ${missing[*]}"
    # One broken source in the system's list should not stop the install.
    as_root apt-get update -qq </dev/null || true
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# configure FOLDER [CMAKE_OPTION...]: a preset is one of the options.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING --no-warn-unused-cli "$@" >/dev/null
} >&2

# build_program: builds the program into $built.
build_program() {
    [[ -e $built/build.ninja || -e $built/Makefile ]] || configure "$built" --preset "$preset"
    build "$built" knightfall
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
}

# build FOLDER [TARGET...]: says a line for each quarter of the work, or nothing if there is none.
# If it fails, it shows the whole log.
build() {
    local folder=$1 line quarters said=-1
    shift
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" </dev/null 2>&1 |
        tee "$folder/build.log" |
        while IFS= read -r line; do
            # Ninja counts its steps, and Make gives a percentage.
            if [[ $line =~ ^\[([0-9]+)/([0-9]+)\]\ Building ]]; then
                quarters=$((4 * BASH_REMATCH[1] / BASH_REMATCH[2]))
            elif [[ $line =~ ^\[\ *([0-9]+)%\]\ Building ]]; then
                quarters=$((BASH_REMATCH[1] / 25))
            else
                continue
            fi
            if ((said < 0)); then
                echo "Building. The first time, this takes a few minutes."
            elif ((quarters > said && quarters < 4)); then
                echo "Building: $((25 * quarters))%"
            fi
            said=$((quarters > said ? quarters : said))
        done || { cat "$folder/build.log"; return 1; }
} >&2
