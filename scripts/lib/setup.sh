# shellcheck shell=bash
# What every script shares: the project's root, installing packages, and building a preset.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Installs those of the named Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalent of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# What every build of the games needs, for the desktop or the browser.
need_asset_packages() {
    need cmake make libcglm-dev libstb-dev libharfbuzz-bin fontconfig fonts-lato \
        fonts-wqy-microhei "$@"
}

need_game_packages() {
    need_asset_packages gcc libc6-dev libglfw3-dev libepoxy-dev libegl-dev libegl-mesa0 \
        libgl1-mesa-dri libopenal-dev libpango1.0-dev pkgconf "$@"
}

need_emscripten() {
    need emscripten
    # Debian's Emscripten keeps the modules that it needs here.
    export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}
}

need_node_modules() {
    command -v npm >/dev/null || need npm
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        npm --prefix "$root" ci --ignore-scripts --no-audit --no-fund >&2
    fi
}

# Makes a folder, $scratch, that is removed on exit. The user's settings and records are looked
# for there.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch
}

# Configures a CMake preset and builds the named targets, or all. Prints to standard error only.
build_preset() {
    local preset=$1 folder=$root/build/$1
    shift
    [[ $preset != release ]] || folder=$root/build
    cmake -S "$root" --preset "$preset" --log-level=WARNING >/dev/null
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} >&2
}

# Runs a preset's tests; further arguments go to ctest.
run_tests() {
    ctest --test-dir "$root/build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" \
        --output-on-failure --no-tests=error "${@:2}"
}
