#!/usr/bin/env bash
# Every #include points down the layers, and only the engine names a window, GL or sound library.
set -euo pipefail
cd "$(dirname "$0")/../.."

faults=0

# check FOLDER ALLOWED [SKIPPED]: each quoted include under FOLDER starts with a match of ALLOWED.
check() {
    if grep -rnE --include='*.[ch]' --include='*.inc' '^\s*#\s*include "' "$1" |
        grep -vE "include \"($2)" | grep -vE "^(${3:-none})"; then
        faults=1
    fi
}

check include '[a-z_]+\.h"'
check src 'tiltyard/|base/|motion/|physics/|map/|army/'
check util 'util/'
check formats 'tiltyard/|util/|formats/'
check tools 'tiltyard/|util/|formats/|tools/|art/lettering\.h'
check engine 'tiltyard/|util/|engine/'
check art 'tiltyard/|util/|engine/|art/'
below_games='tiltyard/|util/|formats/|engine/|art/|games/[a-z_]+\.h|games/common/'
check games/common "$below_games"
for game in games/*/; do
    check "$game" "$below_games|$game"
done
for rules in games/*/rules games/*/*/rules; do
    check "$rules" "tiltyard/|games/(outcome|rules)\.h|games/common/rules/|$rules/"
done
check app "$below_games|games/[a-z]+/game\.h|app/" 'app/main\.c'

if grep -rnE --include='*.[ch]' '#\s*include <(GLFW|GL|GLES3|EGL|epoxy|AL|emscripten)[/.]' \
    include src formats tools art games app; then
    faults=1
fi
if grep -rn 'engine/platform/gl\.h' art games app; then
    faults=1
fi
exit "$faults"
