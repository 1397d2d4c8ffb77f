#!/usr/bin/env bash
# The window among other things on a desktop: focus, layouts, sizes and scales.
# shellcheck source=tests/program/window.sh
source "$(dirname "$0")/window.sh"

# X's numbers for the keys in these places, whatever they type.
w_place=25 a_place=38

start_pickup() {
    open_game pickup
    xdotool key space
    tick 62
    expect "the round is on" '.state == "playing"'
}

xdotool mousemove 100 100
open_game pickup
expect "a window that opens under the pointer is not paused" '.window.widgets.pause'
close_game

start_pickup
xdotool keydown d
tick 10
lose_focus keyup d
tick 10
expect "losing focus pauses" '.window.widgets.resume and (.hero.x - 0.5 | fabs) < 0.001'
click_widget resume
tick 30
expect "the key is not stuck" '.window.widgets.pause and (.hero.x - 0.5 | fabs) < 0.001'
expect "a click on a button is no swing" '.misses == 0'
xdotool click 1
tick 25
expect "a click on the ground is one" '.misses == 1'

xdotool windowsize --sync "$window" 1 1
await "a window of one pixel still runs" '.window.width == 1'
xdotool windowunmap --sync "$window" windowsize "$window" 900 500 windowmap --sync "$window"
xdotool windowfocus --sync "$window"
await "it comes back from being hidden, paused" '.window.width == 900 and .window.widgets.resume'
click_widget resume
expect "clicks land after a resize" '.window.widgets.pause'
close_game

setxkbmap fr
start_pickup
expect "prompts show AZERTY's letters" \
    '.window.keys | (.move_up | test("Z")) and (.move_left | test("Q"))'
xdotool keydown "$w_place" keydown "$a_place"
tick 10
xdotool keyup "$w_place" keyup "$a_place"
expect "the keys in the WASD places move" '.hero.x < -0.3 and .hero.z == .hero.x'
scale=$(jq .window.scale <<<"$state")
close_game

for percent in 150 200; do
    xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER "Xft.dpi: $((96 * percent / 100))"
    open_game pickup
    expect "at $percent% it is drawn with that many pixels" \
        ".window | .width == 6.4 * $percent and (.scale / $scale - $percent / 100 | fabs) < 0.01"
    click_widget pause
    expect "clicks land at $percent%" '.window.widgets.resume'
    close_game
done
