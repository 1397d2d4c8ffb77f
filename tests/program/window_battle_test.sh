#!/usr/bin/env bash
# The campaign's first battle is won in a real window, with the mouse alone.
# shellcheck source=tests/program/window.sh
source "$(dirname "$0")/window.sh"

open_game battle
click_widget start
tick 30
expect "the button starts the battle" '.state == "playing"'

for regiment in $(jq '.sides[0].regiments | keys[] + 1' <<<"$state"); do
    click_widget "blue.$regiment"
    tick 1
    click_widget form_line
    tick 1
    click_widget "crimson.$(jq --argjson own "$regiment" \
        '[$own, (.sides[1].regiments | length)] | min' <<<"$state")"
    tick 1
done

while jq --exit-status '.state == "playing"' <<<"$state" >/dev/null; do
    tick 300
done
expect "lines that are sent at the enemy win it" '.state == "won" and .sides[1].standing == 0'
tick 120
expect "that is a record" '.window.new_record'
click_widget next
expect "the card leads on to the second battle" \
    '.state == "ready" and .window.widgets.start and .sides[0].fallen == 0'
