#!/usr/bin/env bash
# slots, assign and march: their output, their files, and one clear line for bad input.
ell=$(realpath "$(dirname "$0")/../fuzz/seeds/picture-ell.png")
# shellcheck source=tests/program/command_line.sh
source "$(dirname "$0")/command_line.sh"

# prints LINES ARGS: standard output, with spaces for line ends, is LINES.
prints() {
    local output
    output=$("$program" "${@:2}" | paste -sd ' ')
    [[ $output == "$1" ]] || fail "$* printed: $output"
}

for tool in slots assign march; do
    [[ $("$program" $tool --help) == "Usage: tiltyard $tool "* ]] || fail "$tool --help"
    [[ $("$program" $tool --version) == "tiltyard "[0-9]* ]] || fail "$tool --version"
    refused 2 "unknown option '--fly'" $tool --fly
    refused 2 "unknown option '-q'" $tool -q
    refused 2 "$tool expects" $tool
    refused 2 "not also" $tool a b c
done

prints 'x,z -1.000000,0.000000 1.000000,0.000000' slots box --set width=2 --set depth=1 --set spread=2
json_holds 'length == 10 and .[0] == {"x": 1, "z": 0}' slots radial --format json
[[ $("$program" slots box --set hollow=1 --format svg | grep -c '<circle') == 16 ]] || fail "svg dots"
"$program" slots box --set noise=1 >first.csv
"$program" slots box --set noise=1 --seed 1 | cmp -s - first.csv || fail "the seed's default"
if "$program" slots box --set noise=1 --seed 2 | cmp -s - first.csv; then fail "the seed"; fi
"$program" slots mask --set "picture=$ell" --set amount=5 | cmp -s - <("$program" slots mask \
    --set cells=110000/110000/110000/110000/111111/111111 --set amount=5) || fail "a picture"
json_holds 'length == 500' slots mask --set amount=500 --set text=你好世界 --format json
refused 2 "U+10FFF0" slots mask --set $'text=\xf4\x8f\xbf\xb0'
refused 2 "first.csv is not a PNG" slots mask --set picture=first.csv
refused 2 "'blob'" slots blob
refused 2 "rings must be" slots radial --set rings=0
refused 2 "width must be" slots box --set width=2000000000
refused 2 "nth_offset" slots box --set colour=red
refused 2 "NAME=VALUE" slots box --set width
refused 2 "--format must be csv, json or svg" slots box --format png
refused 2 "--seed needs a value" slots box --seed
if "$program" slots box >/dev/full 2>err.txt; then fail "a full disk went unnoticed"; fi

printf 'x,z\n0,0\n10,0\n5,9\n' >three.csv
printf 'Z;X\r\n4;13\r\n0,5;0\r\n' >two.csv
printf 'x,z\n' >none.csv
prints 'unit,slot 0,1 1,0 2,' assign three.csv two.csv
prints 'unit,slot 0,1 1,0' assign - three.csv --fast <two.csv
json_holds '.slots == [1, 0, null] and .cost == 25.25 and .seconds >= 0' assign three.csv two.csv --json
json_holds '.slots == [null, null, null] and .cost == 0' assign three.csv none.csv --json
json_holds '.slots == []' assign none.csv none.csv --json
json_holds '.slots == [1, 0]' assign <(printf '9000.0001,0\n9000.0002,0\n') \
    <(printf '9000.0002,0\n9000.0001,0\n') --json
printf 'X,Y,Z\n0,0,7\n10,0,8\n5,9,9\n' >hills.csv
refused 2 "hills.csv: either y or z could be up; give --up" assign hills.csv three.csv
json_holds '.cost == 0' assign hills.csv three.csv --up z --json
json_holds '.cost == 113' assign hills.csv three.csv --up Y --json
json_holds '.ticks == 0 and .arrived == 3' march hills.csv three.csv --up z --ticks 0 --json
refused 2 "--up must be y or z" march hills.csv three.csv --up x
printf 'x,z\n1,2\n3,1e300\n' >bad.csv
refused 2 "bad.csv:3: z must be" assign three.csv bad.csv
refused 2 "cannot open missing.csv" assign missing.csv two.csv
refused 2 ".:1: cannot read" assign . two.csv
refused 2 "/dev/zero:1:" march /dev/zero two.csv
refused 2 "only one of the files" assign - -
refused 2 "--fast takes no value" assign three.csv two.csv --fast=1

"$program" slots box --set width=8 --set depth=8 --set spread=1.2 >box.csv
"$program" slots disc --set amount=64 --set spread=1.2 --set offset_x=20 >disc.csv
json_holds '.arrived == 64 and .worst_overlap <= 0.05 and .seconds > 0' \
    march box.csv disc.csv --json --threads 1 --svg paths.svg
[[ $(grep -c '<polyline' paths.svg) == 64 ]] || fail "one path for each unit"
json_holds ".hash == $(jq .hash result.json)" march box.csv disc.csv --json --threads 5
json_holds '.ticks == 7 and .arrived == 0' march box.csv disc.csv --json --ticks 7
json_holds '.ticks == 50 and .arrived == 64' march box.csv box.csv --json --ticks 50
json_holds '.arrived == 2' march three.csv two.csv --json
json_holds '.arrived == 0 and .ticks == 0' march none.csv two.csv --json --svg empty.svg
json_holds '.worst_overlap == 0.4' march box.csv box.csv --json --radius 1 --ticks 0
[[ $("$program" march three.csv two.csv) == "2 of 2 arrived after "* ]] || fail "the summary"

"$program" march three.csv two.csv --in-order --speed 6 --ticks 25 --every 10 --trace - >trace.csv
[[ $(cut -d, -f1,2 trace.csv | paste -sd ' ') == \
    'tick,unit 0,0 0,1 0,2 10,0 10,1 10,2 20,0 20,1 20,2 25,0 25,1 25,2' ]] || fail "the trace's rows"
# In 25 ticks at 6 m/s, unit 0 walks up to 2.5 m toward (13, 4), and the spare unit stays.
awk -F, '$1 == 25 && $2 == 0 { exit !($3 > 1.3 && $3 < 2.5 && $4 > 0) }' trace.csv || fail "the walk"
[[ $(tail -n 1 trace.csv) == 25,2,5.000000,9.000000 ]] || fail "the spare unit"

# Spare units give up the slots that they stand on.
"$program" slots mask >mask.csv
for shape in box radial wedge line; do
    "$program" slots "$shape" >shape.csv
    "$program" march mask.csv shape.csv --in-order >/dev/null || fail "spare units on the $shape"
done

code=0
"$program" march box.csv disc.csv --radius 1 --json >result.json 2>err.txt || code=$?
if [[ $code != 1 ]] || ! grep -q 'stopped making progress' err.txt; then fail "too tight: $code"; fi
jq -e '.arrived < 64' result.json >/dev/null

echo old >kept.csv
refused 1 "cannot write no/paths.svg" march box.csv disc.csv --trace kept.csv --svg no/paths.svg
(
    ulimit -f 8
    trap '' XFSZ
    refused 1 "cannot write" march box.csv disc.csv --trace kept.csv
)
[[ $(cat kept.csv*) == old ]] || fail "a failed march changed the old trace, or left a draft"
refused 2 "--radius must be" march box.csv disc.csv --radius -1

# Round a wall it is at least 2 x 3.8 + 1 m, so 172 ticks; straight through it would be 80.
printf 'type octile\nheight 5\nwidth 5\nmap\n..@..\n..@..\n..@..\n..@..\n.....\n' >wall.map
echo 0.5,0.5 >west.csv
echo 4.5,0.5 >east.csv
echo 2.5,0.5 >walled.csv
json_holds '.arrived == 1 and .ticks > 172 and .ticks < 230' \
    march west.csv east.csv --map wall.map --json --svg wall.svg
"$program" march west.csv east.csv --svg open.svg >/dev/null
(($(grep -c '<' wall.svg) > $(grep -c '<' open.svg))) || fail "march did not draw its map"
json_holds '.arrived == 1 and .ticks < 100' march west.csv east.csv --map - --cell 3 --json <wall.map
if "$program" march west.csv walled.csv --map wall.map &>out.txt || ! grep -q "in a wall" out.txt; then
    fail "a slot in a wall gave $(cat out.txt)"
fi
refused 2 "--cell needs --map" march west.csv east.csv --cell 2
refused 2 "only one of the files" march - east.csv --map -
refused 2 "west.csv" march west.csv east.csv --map west.csv
refused 2 "--speed must be" march box.csv disc.csv --speed nan
refused 2 "--ticks must be" march box.csv disc.csv --ticks 1000000000
refused 2 "--every must be" march box.csv disc.csv --every 0
refused 2 "--threads must be" march box.csv disc.csv --threads 0
refused 2 "standard output" march box.csv disc.csv --json --trace -
refused 2 "different files" march box.csv disc.csv --trace a --svg a
refused 2 "different files" march box.csv disc.csv --trace kept.csv --svg ./kept.csv
[[ $(cat kept.csv*) == old ]] || fail "two names for one file changed it, or left a draft"
