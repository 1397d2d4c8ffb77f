# shellcheck shell=bash
# What tests of the command line share. They run in a scratch folder, with no display.
set -euo pipefail
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work/home XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home
unset DISPLAY WAYLAND_DISPLAY

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# json_holds CONDITION ARGS: the output, which is left in result.json, meets a jq condition.
json_holds() {
    "$program" "${@:2}" >result.json
    jq -e "$1" result.json >/dev/null || fail "$* gave $(cat result.json)"
}

# refused CODE WORDS ARGS: exits with CODE, and says WORDS in one line on standard error alone.
refused() {
    local code=0
    "$program" "${@:3}" >out.txt 2>err.txt </dev/null || code=$?
    if [[ $code != "$1" || -s out.txt || $(wc -l <err.txt) != 1 ]] || ! grep -qF -- "$2" err.txt; then
        fail "$* exited $code with: $(cat out.txt err.txt)"
    fi
}
