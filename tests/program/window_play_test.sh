#!/usr/bin/env bash
# Each game is played in a real window, with real keys and clicks.
# shellcheck source=tests/program/window.sh
source "$(dirname "$0")/window.sh"

# Turns the changes of intent in a replay of pickup into "TICKS XDOTOOL-COMMANDS..." lines: what to
# press, and how long to wait after it. With a key for the first player's swing, each of two players
# has half of the keyboard.
presses_in() {
    awk -F '[ =]' -v swing="${2:-}" '
        function steer(axis, value, minus, plus) {
            if (held[axis]) keys = keys " keyup " held[axis]
            held[axis] = value < 0 ? minus : value > 0 ? plus : ""
            if (held[axis]) keys = keys " keydown " held[axis]
        }
        /^[0-9]/ {
            if ($1 > tick) print $1 - tick keys
            tick = $1; keys = ""
            for (i = 2; i < NF; i += 2) {
                if ($i == "move_x") steer($i, $(i + 1), "a", "d")
                if ($i == "move_z") steer($i, $(i + 1), swing ? "w" : "Up", swing ? "s" : "Down")
                if ($i == "p2.move_x") steer($i, $(i + 1), "Left", "Right")
                if ($i == "p2.move_z") steer($i, $(i + 1), "Up", "Down")
                if ($i == "p2.swing" && $(i + 1)) keys = keys " key Return"
                if ($i == "swing" && $(i + 1)) keys = keys (swing ? " key " swing : " click 1")
                if ($i == "start" && $(i + 1)) keys = keys " key space"
            }
        }
        $1 == "ticks" { print $NF - tick keys }' "$1"
}

press_as_in() {
    while read -r ticks presses; do
        # shellcheck disable=SC2086 # They are words of xdotool's.
        xdotool sleep 0 $presses
        tick "$ticks"
    done < <(presses_in "$@" | sed -E 's/(click|keyup|keydown|key) /&--delay 2 /g')
}

bot_hash=$("$program" pickup --headless --bot --json --record "$folder/bot.replay" | jq .hash)
open_game pickup
point_at 320 300
press_as_in "$folder/bot.replay"
expect "keys and clicks win pickup" ".state == \"won\" and .hash == $bot_hash"
close_game
open_game pickup
expect "the record is there next time" '.window.best > 0'
close_game

# The view is 25 degrees over 400 pixels, so 18 pixels are 0.5 m at the target. A flight of 0.84 s
# drifts 0.35 m for each unit of wind.
open_game archery
click_widget start
tick 1
xdotool key space
point_at 200 100
xdotool mousedown 1
tick 5
point_at 338 200
xdotool mouseup 1
tick 60
expect "an arrow lands where it was aimed, plus the wind, and scores" \
    '.score > 0 and (.shots[0] |
        (.x - 0.5 - 0.35 * .wind.x | fabs) + (.y - 0.35 * .wind.y | fabs) < 0.1)'
xdotool key space mousedown 1
tick 5
lose_focus mouseup 1
tick 1
click_widget resume
tick 60
expect "losing focus with the string drawn shoots nothing" '.nocked and (.shots | length) == 1'
close_game

open_game formations --size 800x600
point_at_widget width.slider 0.3
xdotool mousedown 1
tick 1
point_at_widget width.slider 0.55
tick 2
expect "the company grows as the slider moves" \
    '.units > 25 and .units % 5 == 0 and .arrived < .units'
xdotool mouseup 1
for _ in $(seq 20); do
    jq --exit-status '.arrived == .units' <<<"$state" >/dev/null || tick 60
done
expect "the company re-forms" '.units > 25 and .arrived == .units'
point_at_widget panel
xdotool click 3
tick 30
expect "a right click on the panel is no order" '.companies[0] | .x == 0 and .z == 0'
point_at 700 500
xdotool click 3
tick 30
expect "a right click on the field is one" '.companies[0] | .x != 0 or .z != 0'
close_game

open_game formations --size 800x600 --set shape=mask
tick 2
click_widget words.field
printf 'Łódź 世界' | xclip -selection clipboard
xdotool key a ctrl+v Return
look
tick 2
click_widget pause
tick 25
click_widget link
await "a field takes what is pasted, and the copied link holds it" '.window.widgets.notice'
xclip -selection clipboard -out | grep --quiet "text='aŁódź 世界'"
close_game

open_game
samples=$(dirname "$0")/../data/challenges-1.txt
head -c 100 "$samples" | xclip -selection clipboard
xdotool key ctrl+v
await "a challenge that was cut gets a notice" '.window.widgets.notice and .challenge == null'
head -n 1 "$samples" | xclip -selection clipboard
xdotool key ctrl+v
await "a pasted challenge opens" '.window.widgets.accept and .seed == 5'
close_game

# Two people join, and then play as two bots did, one on each half of the keyboard.
bot_hash=$("$program" pickup --players 2 --set time_limit=6 --set countdown=0.2 --headless --bot \
    --json --record "$folder/bots.replay" | jq .hash)
open_game pickup --players 2 --set time_limit=6 --set countdown=0.2
xdotool key space Return
look
click_widget begin
press_as_in "$folder/bots.replay" space
expect "two people's keys play scramble" \
    ".state == \"won\" and .hash == $bot_hash and ([.players[].score] | min > 0)"
close_game
