# shellcheck shell=bash
# Builds the page, and installs Chromium and what drives it. Leaves the project's root current.
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

cd "$root"
need_emscripten
scripts/web
need chromium
need_node_modules
