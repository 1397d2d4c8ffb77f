#!/usr/bin/env bash
# tiltyard route, and the forms of maps and trips that it reads and refuses.
samples=$(realpath "$(dirname "$0")/../fuzz/seeds")
# shellcheck source=tests/program/command_line.sh
source "$(dirname "$0")/command_line.sh"

cp "$samples/map-wall.map" wall.map
cp "$samples/map-wall.png" wall.png
cp "$samples/trips-wall.scen" wall.scen
cp "$samples/trips-wall.csv" wall.csv

# A thin body goes by the wall's two corners, and then by that of the cell beyond it.
json_holds '(.routes[0].length - (8.5 | sqrt) - 1 - (5 | sqrt) - (0.5 | sqrt) | fabs) < 0.03 and
    .routes[1] == {length: 4, points: [{x: 0.5, z: 3.5}, {x: 4.5, z: 3.5}]} and
    .seconds > 0 and .build_seconds > 0' route wall.map wall.scen --radius 0 --json
json_holds '.routes == [null, null]' route wall.map wall.scen --radius 0.6 --json
json_holds '.routes[1].length == 8' route wall.map wall.scen --radius 0.6 --cell 2 --json
json_holds '.routes[1].length == 4 and .routes[0].length > 7' route wall.png wall.csv --json

"$program" route wall.map wall.scen --svg routes.svg >routes.csv
[[ $(sed -n '1,2p;$p' routes.csv | xargs) == "trip,x,z 0,0.500000,0.500000 1,4.500000,3.500000" ]] ||
    fail "the table is $(cat routes.csv)"
grep -q '</svg>' routes.svg || fail "the picture"
"$program" route wall.map wall.scen --radius 0.6 2>&1 >/dev/null | grep -F "no route for 2 of 2" >/dev/null ||
    fail "trips with no route are not reported"

# same_routes MAP TRIPS
same_routes() {
    "$program" route "$@" | cmp - routes.csv || fail "$* gave other routes"
}
same_routes wall.map wall.csv
same_routes - wall.scen <wall.map
same_routes <(sed 's/$/\r/' wall.map) <(sed 's/$/\r/' wall.scen)
same_routes <(tr ' ' '\t' <wall.map) <(tr '\t' ' ' <wall.scen)
same_routes <(printf '\xef\xbb\xbf%s' "$(<wall.map)") <(sed 's/version 1/&.0/; s/wall/a long wall/' wall.scen)

# refused_map WORDS SED_SCRIPT
refused_map() {
    sed "$2" wall.map >bad.map
    refused 2 "bad.map:$1" route bad.map wall.scen
}
refused_map "7: the file ends after 2 of its 4 rows" 6q
refused_map "3: the file ends before its cells start" 2q
refused_map "6: the row has 4 cells, but the width is 5" '6s/.//'
refused_map "6: the row has 6 cells" '6s/./../'
refused_map "9: there are more rows than the height of 4" 8p
refused_map "5: cell 3 is 'x'" '5s/@/x/'
refused_map "2: the height must be" 's/height 4/height 4097/'
refused_map "3: expected the width before" /width/d
head -c 60 wall.png >cut.png
refused 2 "cut.png is damaged or cut short" route cut.png wall.scen
refused 2 "wall.scen:1: expected a PNG picture" route wall.scen wall.map
refused 2 "give a smaller --cell" route wall.map wall.scen --cell 4000

# refused_trips WORDS SED_SCRIPT
refused_trips() {
    sed "$2" wall.scen >bad.scen
    refused 2 "bad.scen:$1" route wall.map bad.scen
}
refused_trips "3: expected 9 fields, not 8" '3s/\t4$//'
refused_trips "2: the trip is for a map of 6x4" '2s/\t5/\t6/'
refused_trips "3: the start row must be" '3s/\t3/\t4/'
