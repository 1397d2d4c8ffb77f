# shellcheck shell=bash
# Plays the game in a real window under Xvfb. With --lockstep no test races the clock.
set -euo pipefail

if [[ -z ${UNDER_XVFB:-} ]]; then
    unset WAYLAND_DISPLAY XDG_SESSION_TYPE # Or GLFW 3.4 would open on a Wayland desktop instead.
    UNDER_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1280x960x24 -noreset' \
        bash "$0" "$@"
fi

program=$1
folder=$(mktemp -d)
trap 'close_game; rm -rf "$folder"' EXIT
export XDG_CONFIG_HOME=$folder XDG_DATA_HOME=$folder ALSOFT_DRIVERS=null
export ASAN_OPTIONS=detect_leaks=0 # Mesa leaks under X.

open_game() {
    coproc GAME { exec "$program" --lockstep --quality low --lang en --size 640x400 --seed 1 "$@"; }
    game_pid=$!
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Tiltyard$')
    xdotool windowfocus --sync "$window"
    look
}

close_game() {
    if [[ -n ${game_pid:-} ]]; then
        kill "$game_pid"
        wait "$game_pid" || true
        game_pid=
    fi
}

# Waits until the game has seen all input so far, and keeps its state.
look() {
    xdotool key End
    read -r -t 120 -u "${GAME[0]}" state
}

# GLFW takes two presses of one key in the same millisecond for one.
tick() {
    xdotool key --delay 0 --repeat "$1" --repeat-delay 2 Insert
    look
}

expect() {
    if ! jq --exit-status "$2" <<<"$state" >/dev/null; then
        printf 'FAILED: %s\n  expected %s\n  of %s\n' "$1" "$2" "$state" >&2
        exit 1
    fi
    echo "ok: $1"
}

# For what the X server delivers apart from the keys, such as a new size.
await() {
    local tries=100
    while ((tries--)) && look && ! jq --exit-status "$2" <<<"$state" >/dev/null; do :; done
    expect "$@"
}

# Does the given xdotool commands while the desktop has the focus.
lose_focus() {
    xdotool windowfocus --sync "$(xdotool search --maxdepth 0 --name '')" "$@"
    xdotool windowfocus --sync "$window"
}

point_at() {
    xdotool mousemove --window "$window" "$1" "$2"
}

# Points at a widget, a fraction of the way along it.
point_at_widget() {
    local x y
    read -r x y < <(jq --raw-output --arg id "$1" --argjson along "${2:-0.5}" \
        '.window.widgets[$id] | "\(.x + .width * $along | floor) \(.y + .height / 2 | floor)"' \
        <<<"$state")
    point_at "$x" "$y"
}

click_widget() {
    point_at_widget "$1"
    xdotool click 1
    look
}
