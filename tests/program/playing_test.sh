#!/usr/bin/env bash
# The command line for playing: scripts, bots, replays, pictures, and one clear line for bad input.
# shellcheck source=tests/program/command_line.sh
source "$(dirname "$0")/command_line.sh"

# holds CONDITION ARGS: the JSON of a headless run meets a jq condition.
holds() {
    json_holds "$@" --headless --json
}

"$program" --help >help.txt
grep -q -- '--screenshot' help.txt
[[ $("$program" pickup --version) == "tiltyard "[0-9]* ]]

holds '.game == "pickup" and .mode == "classic" and .seed == 1 and .state == "won"' pickup --bot
holds '.time_limit == 15 and .state == "ready" and .tick == 7' pickup --mode relaxed --ticks 7
holds '.time_limit == 3 and .tick == 0' pickup --set time_limit=3 --ticks 0
holds '.score >= 45 and (.shots | length) == 10' archery --bot --seed 3
holds '.shape == "radial" and .units == 30 and .arrived == 30' \
    formations --set amount=30 --set radius=5 --set shape=radial
holds '.tournament.points | length == 3' tournament --bot
holds '.mode == "campaign" and .state == "won" and .sides[1].standing == 0' battle --bot
holds '.state == "playing" and .elapsed > 0.9 and ([.sides[].standing] | add) == 2000' \
    battle --mode skirmish --set soldiers=2000 --ticks 61 --script - <<<'0 down enter'
{
    printf 'type octile\nheight 80\nwidth 80\nmap\n'
    for _ in {1..80}; do printf '%80s\n' '' | tr ' ' .; done
} >open.map
holds '.mode == "skirmish" and .state == "ready"' battle --map open.map

printf '0 down space\n0 up space\n' >start.txt
holds '.state == "lost" and .elapsed == 10' pickup --script start.txt --ticks 660

# A run ends once nothing falls, walks or swings, or 3,600 ticks after the script.
holds '.state == "playing" and .tick == 61' pickup --script start.txt
holds '.tick == 131 and .misses == 1' pickup --script - <<<$'0 down space\n100 down mouse_left'
holds '.state == "lost" and .hero.x == 5' pickup --script - <<<$'0 down space\n5 down d'
holds '.tick == 3610 and .arrived == 0' formations --script - <<<'10 set offset_x=300'

holds '.units == 500 and .tick == 0' formations --set width=100 --ticks 0
holds '.units == 130000' formations --set width=1000 --set depth=130 --ticks 1
holds '.shape == "radial" and .units == 30 and .arrived == 30 and .tick == 51' formations \
    --set shape=radial --set amount=30 --set radius=5 --script - <<<$'5 set amount=9\n50 down r'
printf '0 down space\n70 down d\n90 up d\n100 down escape\n' >pause.txt
holds '.tick == 900 and .state == "playing" and (.hero.x - 1 | fabs) < 0.001' \
    pickup --script pause.txt --ticks 900
holds '.units == 40 and .arrived == 40' formations --script - <<<'40 set width=8  # wider'

for game in battle pickup archery formations; do
    holds true "$game" --bot --seed 8 --ticks 400 --record "$game.replay"
    holds ".hash == $(jq .hash result.json) and .tick == 400 and .seed == 8" --replay "$game.replay"
done

# With no picture to make, a bot's run steps only the rules; it ends just as one that is drawn.
for game in pickup archery 'formations --mode=drill' tournament; do
    read -ra words <<<"$game --bot"
    holds true "${words[@]}" --size 64x64 --quality low --screenshot shot.png
    holds ". == $(cat result.json)" "${words[@]}"
done

holds '.frame_ms | .median > 0 and .p99 >= .median and .max >= .p99' \
    pickup --ticks 3 --frame-times --quality low --size 320x200 --screenshot shot.png
[[ $(od -An -tu1 -j16 -N8 shot.png | xargs) == "0 0 1 64 0 0 0 200" ]] || fail "the picture's size"
holds true pickup --ticks 8 --quality low --size 64x64 --screenshot strip.png --skip 2 --strip 3
[[ $(echo strip-*) == "strip-000002.png strip-000005.png strip-000008.png" ]] || fail "the strip"
[[ ! -e home ]] || fail "a headless run wrote to the home folder"

refused 2 "'--fly'" pickup --fly
refused 2 "'chess'" chess
refused 2 "--mode must be classic, relaxed, rush or scramble" pickup --mode hard
refused 2 "--players must be" pickup --players 5
refused 2 "the mode rush is for one player" pickup --mode rush --players 2
refused 2 "is for one player" formations --players 2
tr . @ <open.map >walls.map
refused 2 "no room" battle --headless --map walls.map
refused 2 "start.txt:1" battle --headless --map start.txt
refused 2 "--map cannot be used" battle --mode campaign --map open.map
refused 2 "--strip needs" pickup --strip 1
refused 2 "--seed needs a value" pickup --seed
refused 2 "--seed must be" pickup --seed -1
refused 2 "--lang must be en or zh" --lang fr
refused 2 "--size must be" pickup --size 100000x100000
refused 2 "--ticks must be" pickup --ticks 1.5
refused 2 "time_limit" pickup --headless --set colour=red
refused 2 "width" formations --headless --set colour=red
refused 2 "NAME=VALUE" pickup --set balls
refused 2 "rings must be" formations --set shape=radial --set rings=0
refused 2 "width must be" formations --set width=-3
refused 2 "width must be" formations --set width=2000000000
refused 2 "spread must be" formations --set spread=nan
refused 2 "--bot cannot be used with --replay" --replay pickup.replay --bot
refused 2 "a replay of pickup" archery --replay pickup.replay
refused 2 "cannot open missing.txt" pickup --headless --script missing.txt
refused 2 "/dev/zero:1:" --headless --replay /dev/zero
for line in '5 jump' '5 down nokey' '3 up space' '5 pointer 0.5' '5 pointer 2 2' 'x down a' \
    '5 down a b' '5 set balls' '5 set balls=0'; do
    printf '4 down space\n%s\n' "$line" >broken.txt
    refused 2 "broken.txt:2:" pickup --headless --json --script broken.txt
done
# A bad value is refused before its tick, or else on its own line among those of its tick.
printf '900 set colour=red\n' >late.txt
refused 2 "late.txt:1: unknown value 'colour'" formations --headless --ticks 5 --script late.txt
refused 2 "late.txt:1: pickup has no value" pickup --script late.txt
refused 2 "late.txt:1: set needs a single game" tournament --script late.txt
printf '5 set width=2000\n5 set amount=5\n5 set noise=1\n' >shape.txt
refused 2 "shape.txt:2: unknown value 'amount'" formations --headless --script shape.txt
printf '5 set width=2000\n5 set depth=2000\n5 set noise=1\n' >large.txt
refused 2 "large.txt:2: a shape has at most" formations --headless --script large.txt
printf '5 set wind=1\n5 set distance=140\n5 set gust=1\n' >far.txt
refused 2 "far.txt:2: cannot start archery: a target would be out" archery --headless --script far.txt
refused 2 "holds at most 30" formations --headless --set capacity=30 --set width=7
refused 2 "more than the limit" pickup --headless --script <(yes "# $(seq -s ' ' 5000)")
refused 2 ":65: more than the limit of 64 values" formations --script <(yes "0 set text=A")
refused 2 "limit of 1000 values" --headless --replay <(head -n 5 pickup.replay && yes tuning.speed=3)

# An interrupted write leaves the old file as it was, and no draft if the signal can be caught.
"$program" slots box >units.csv
for signal in TERM HUP KILL; do
    echo old >trace.csv
    "$program" march units.csv units.csv --ticks 10000000 --trace trace.csv 2>/dev/null &
    until compgen -G 'trace.csv.*' >/dev/null; do kill -0 $!; done
    kill -s "$signal" $!
    wait $! 2>/dev/null && fail "march outlived SIG$signal"
    [[ $(cat trace.csv) == old ]] || fail "SIG$signal changed the trace"
    [[ $signal == KILL ]] || ! compgen -G 'trace.csv.*' || fail "SIG$signal left a draft"
done
(ulimit -f 1 && refused 1 "trace.csv: File too large" march units.csv units.csv --ticks 9 --trace trace.csv)
[[ $(cat trace.csv) == old ]] || fail "a failed write changed the trace"

"$program" pickup --headless --bot --record kept.replay --json >/dev/full 2>err.txt || true
holds '.state == "won"' --replay kept.replay
refused 1 "cannot write no/such/shot.png" pickup --headless --screenshot no/such/shot.png
refused 1 "cannot write /dev/full" pickup --headless --bot --record /dev/full
refused 1 "display" pickup
