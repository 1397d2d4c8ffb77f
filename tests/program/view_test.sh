#!/usr/bin/env bash
# The model viewer: contact sheets, and one clear line for bad input.
# shellcheck source=tests/program/command_line.sh
source "$(dirname "$0")/command_line.sh"

"$program" view --help >help.txt
grep -q 'soldier: idle, walk' help.txt

"$program" view soldier --sheet sides.png >said.txt
grep -q '^soldier: [0-9]* triangles' said.txt
"$program" view soldier --clip walk --sheet walk.png >said.txt
[[ $(head -c 4 walk.png | tail -c 3) == PNG ]] || fail "the sheet is not a PNG"
! cmp -s sides.png walk.png || fail "the clip changed nothing"

refused 2 'soldier' view
refused 2 'soldier' view dragon
refused 2 'idle walk' view soldier --clip fly
refused 2 '--sheet needs a value' view soldier --sheet
refused 1 'no display' view soldier
