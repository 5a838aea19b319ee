# shellcheck shell=bash
# What the zip and the tarball share. Source it after setup.sh.

# shellcheck disable=SC2154 # setup.sh sets root.
version=$(sed -n 's/^project(knightfall VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")

# add_notice FOLDER PACKAGE: the copyright file of an installed Debian package.
add_notice() {
    mkdir -p "$1/notices"
    {
        dpkg-query -W -f 'From the Debian source package ${source:Package} ${source:Version}.\n\n' "$2"
        cat "/usr/share/doc/${2%:*}/copyright"
    } >"$1/notices/$(dpkg-query -W -f '${source:Package}' "$2").txt"
}

# add_common_files FOLDER HOW_TO_START: the fonts, the manual, the examples, and a note on where to begin.
add_common_files() {
    local folder=$1
    mkdir -p "$folder/fonts" "$folder/notices"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf "$folder/fonts"
    add_notice "$folder" fonts-dejavu-core
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Bold}.otf "$folder/fonts"
    add_notice "$folder" fonts-inter
    # These are only headers, and so are inside the program.
    add_notice "$folder" libeigen3-dev
    add_notice "$folder" nlohmann-json3-dev
    cp "$root/app/packaging/sources.txt" "$folder/notices/SOURCES.txt"
    cp -r "$root/resources/manual" "$root/resources/examples" "$folder"
    # The notices name these by their place in Debian, /usr/share/common-licenses.
    cp -rL /usr/share/common-licenses "$folder/notices"
    printf '%s\n' "Knightfall $version" "" "$2" "In the window, F1 opens the manual." "" \
        "The folder notices has the copyright and licence of each library and font in here," \
        "and its SOURCES.txt says where to get their source code." >"$folder/README.txt"
}
