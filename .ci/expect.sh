# shellcheck shell=bash

# expect NAME GOT WANTED: ends the script unless the two are the same.
expect() {
    [[ $2 == "$3" ]] || { echo "$1: expected '$3', got '$2'" >&2; exit 1; }
    echo "ok: $1"
}
