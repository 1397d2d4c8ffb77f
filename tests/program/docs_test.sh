#!/usr/bin/env bash
# The docs' C compiles, prints what they say, and the API page agrees with the headers.
#
# Each ```c block is a whole file. One that has main is run, and a ```text block that comes next is
# its output.
set -euo pipefail
build=$(dirname "$1")
cd "$(dirname "$0")/../.."
shopt -s nullglob
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for header in include/tiltyard/*.h; do
    name=${header##*/}
    if [[ $name != tiltyard.h ]]; then
        grep -qF "#include \"$name\"" include/tiltyard/tiltyard.h ||
            { echo "tiltyard.h lacks $name" && exit 1; }
        grep -qF "[$name]" docs/api.md || { echo "scripts/api lacks $name" && exit 1; }
    fi
done
scripts/api | diff docs/api.md - || { echo "Run: scripts/api >docs/api.md" && exit 1; }

awk -v work="$work" '
    FNR == 1 { code = "" }
    /^```/ && file != "" { close(file); file = ""; next }
    /^```c$/ {
        code = work "/" ++blocks
        file = code ".c"
        printf "#line %d \"%s\"\n", FNR + 1, FILENAME > file
        next
    }
    /^```text$/ && code != "" { file = code ".expected"; code = ""; next }
    file != "" { print > file }
' docs/*.md ./*.md

# The library under test may have been built with sanitizers.
sanitize=$(sed -n 's/^TILTYARD_SANITIZE:STRING=\(.\+\)/-fsanitize=\1/p' "$build/CMakeCache.txt")
flags=(-std=gnu11 -Wall -Wextra -Werror -Wno-unused-function -I. -Iinclude
    -isystem "$build/engine/packages" -include tiltyard/tiltyard.h)
for code in "$work"/*.c; do
    if ! grep -q '^int main' "$code"; then
        cc "${flags[@]}" -fsyntax-only "$code"
        continue
    fi
    cc "${flags[@]}" ${sanitize:+"$sanitize"} "$code" "$build/src/libtiltyard.a" -lm -o "$work/run"
    "$work/run" >"$work/output"
    if [[ -f ${code%.c}.expected ]]; then
        diff "${code%.c}.expected" "$work/output" || { head -1 "$code" && exit 1; }
    fi
done
