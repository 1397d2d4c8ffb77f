#!/usr/bin/env bash
# A window in a Turkish locale, where the small letter of "I" is not "i".
# shellcheck source=tests/program/window.sh
source "$(dirname "$0")/../program/window.sh"

localedef --inputfile=tr_TR --charmap=UTF-8 "$folder/tr_TR.UTF-8"
unset LC_ALL LC_CTYPE

open_in_turkish() {
    LOCPATH=$folder LANG=tr_TR.UTF-8 open_game formations --size 800x900 "$@"
}

echo '1 set shape=RADIAL' >"$folder/script"
open_in_turkish --script "$folder/script"
tick 2
expect "capitals are read as they are in any other locale" '.shape == "radial"'
close_game

circumflex_place=34 e_place=26 # On a French keyboard.
setxkbmap fr
open_in_turkish --set text=l
tick 2
click_widget words
xdotool key BackSpace "$circumflex_place" "$e_place" Return
tick 2
expected=$("$program" formations --headless --json --ticks 1 --set text=ê | jq .units)
expect "a dead key still accents a letter" ".units == $expected"
