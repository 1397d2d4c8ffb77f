#!/usr/bin/env bash
# The library still compiles when it is joined into two files: no two sources share a private name.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake -DOUTPUT="$work" -P cmake/two_files.cmake
cc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only "$work/tiltyard.c"
