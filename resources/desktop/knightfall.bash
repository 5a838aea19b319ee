# shellcheck shell=bash
# Completion for knightfall.

_knightfall() {
    local current=${COMP_WORDS[COMP_CWORD]} words=
    local scenario="--board --moves --start --piece --step --edge --hole --trap --goal --open --symbol"
    local view="--at --map --scale --palette --theme --labels --axis --ask --on --paths --coordinates --no-gutter --against"
    local output="--width --size --heading --explain --chart --all-moves --from --one-scale --speed --blank --table --exact"
    COMPREPLY=()

    case ${COMP_WORDS[COMP_CWORD - 1]} in
        --piece) words="knight king wazir ferz camel zebra giraffe rook bishop queen" ;;
        --edge) words="fall stay legal wrap" ;;
        --map) words="position survival lifetime reach visits share" ;;
        --scale) words="fade move log" ;;
        --palette) words="ink viridis magma cividis greys" ;;
        --theme) words="light dark" ;;
        --labels) words="percent decimal fraction paths" ;;
        --axis) words="linear log" ;;
        --ask) words="on-board lost reached ever-lost ever-reached expected-moves visits share" ;;
        --coordinates) words="zero one chess" ;;
        --judge) words="leetcode baekjoon gfg topcoder" ;;
        --table) words="layer totals matrix" ;;
        --step) words="left right up down rest" ;;
        --size) words="1920x1080 1600x1200 1366x768" ;;
        --blank) words="all" ;;
        --board) words="endless" ;;
        --moves | --start | --hole | --trap | --goal | --on | --at | --width | --heading | --explain | --from | \
            --speed | --symbol | --simulate | --seed | --time-limit)
            compopt +o default 2>/dev/null
            ;;
        *)
            if [[ $current == -* ]]; then
                case ${COMP_WORDS[1]} in
                    solve) words="$scenario --judge --ask --on --paths --exact --long-run --simulate --seed --json --help" ;;
                    export) words="$scenario $view $output --help" ;;
                    batch) words="--judge --exact --one-based --help" ;;
                    check) words="--judge --time-limit --json --help" ;;
                    *) words="$scenario $view --help --version" ;;
                esac
            elif ((COMP_CWORD == 1)); then
                words="solve export batch check"
            fi
            ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# Where nothing above matches, file names are offered.
complete -o default -F _knightfall knightfall
