# shellcheck shell=bash
# Debian systems in a folder of their own, for building and testing apart from this machine's packages.
# Source it after setup.sh. Making and entering one needs root, or sudo.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/knightfall
# shellcheck disable=SC2034 # The scripts that source this use it.
windows_root=$cache/windows-root

# make_root SUITE FOLDER: a minimal Debian from this system's own mirror. One that is there already is kept.
make_root() {
    local suite=$1 folder=$2 mirror
    [[ ! -e $folder/.complete ]] || return 0
    install_packages roots
    # shellcheck disable=SC2016 # apt fills the field in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    echo "Making a root of Debian $suite in $folder" >&2
    as_root rm -rf --one-file-system "$folder"
    mkdir -p "$(dirname "$folder")"
    # Without a mirror, as on Ubuntu, debootstrap takes its own default.
    quietly as_root debootstrap --variant=minbase "$suite" "$folder" ${mirror:+"$mirror"}
    as_root sed -i 'p; s/^deb /deb-src /' "$folder/etc/apt/sources.list"
    as_root touch "$folder/.complete"
}

# in_root FOLDER COMMAND...: runs the command there as root, with the checkout at /source, read-only.
# The mounts and every process that it starts end with it.
in_root() {
    # shellcheck disable=SC2016,SC2154 # The inner shell expands these; setup.sh sets root.
    as_root unshare --mount --pid --fork --kill-child bash -euc '
        folder=$1 source=$2
        shift 2
        mkdir -p "$folder/source"
        mount --bind "$folder" "$folder"
        mount --bind -o ro "$source" "$folder/source"
        mount --rbind /dev "$folder/dev"
        mount -t proc proc "$folder/proc"
        exec chroot "$folder" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
    ' - "$1" "$root" "${@:2}"
}
