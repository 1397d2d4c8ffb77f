#!/usr/bin/env bash
# Under a cap of 1 GB of address space, a million units run and input past a limit is refused.
# shellcheck source=tests/program/command_line.sh
source "$(dirname "$0")/command_line.sh"

ulimit -v 1000000
export OMP_NUM_THREADS=2 # Each thread's stack counts against the cap.

million=(--set width=1000 --set depth=1000)
"$program" formations --headless "${million[@]}" --set companies=2 --ticks 2 --json |
    jq -e '[.companies[].arrived] == [1000000, 120000]' >/dev/null || fail "a parade of a million"
"$program" battle --mode skirmish --set soldiers=100000 --bot --headless --ticks 130 --json |
    jq -e '.tick == 130' >/dev/null || fail "a skirmish of 100,000"
"$program" slots box "${million[@]}" >units.csv
"$program" slots box "${million[@]}" --set offset_x=5 >slots.csv
[[ $("$program" assign units.csv slots.csv --fast | tail -n 1) == 999999,999999 ]] ||
    fail "assigning a million"
"$program" march units.csv slots.csv --ticks 2 --json | jq -e '.ticks == 2' >/dev/null ||
    fail "marching a million"

printf '0 set companies=2\n1 set company=2\n1 set width=400\n1 set depth=400\n' >second.txt
refused 2 "second company holds at most 120000" formations --headless --script second.txt
refused 2 "width must be" slots box --set width=2000000000
refused 2 "at most" slots box --set width=2000 --set depth=2000
echo 1e300,0 >far.csv
refused 2 "far.csv:1:" assign far.csv slots.csv
refused 2 "limit" assign <(yes 1 | tr -d '\n') slots.csv
refused 2 "limit" assign <(yes 1,2) slots.csv
refused 2 "--size" pickup --size 100000x100000
"$program" pickup --headless --bot --record played.replay
sed 's/^ticks.*/ticks=1000000000/' played.replay >endless.replay
refused 2 "ticks must be" --headless --replay endless.replay
