# shellcheck shell=bash
# The library for other systems and languages. Each is built once, under build/targets, for the
# packages, the checks and the benchmarks alike.
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

targets=$root/build/targets
# shellcheck disable=SC2034 # For the scripts that source this.
version=$(sed -n 's/^#define TY_VERSION "\(.*\)"/\1/p' "$root/include/tiltyard/base.h")
for_windows=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres)

# Debian has neither .NET nor zig, and its Mono takes minutes to install.
need_dotnet_mono_zig() {
    local folder=$root/build/toolchains
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 \
        DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false \
        MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false NuGetAudit=false
    if [[ ! -d $folder/commands ]] && command -v micromamba >/dev/null; then
        echo "Installing .NET, Mono and zig in $folder" >&2
        rm -rf "$folder"
        micromamba create -q -y -p "$folder" -c conda-forge dotnet-sdk=8 mono=6 zig=0.13 >&2
        # Its own compilers and linkers must not hide the system's.
        mkdir "$folder/commands"
        ln -s "$folder"/{lib/dotnet/dotnet,bin/{mono,mcs,zig}} "$folder/commands"
    fi
    export PATH=$folder/commands:$PATH
    if ! hash dotnet mono mcs zig; then
        echo "This needs the .NET 8 SDK, Mono and zig on the PATH, or micromamba to install them." >&2
        exit 1
    fi
}

# build_target NAME [OPTION]...
build_target() {
    cmake -S "$root" -B "$targets/$1" -G Ninja -DTILTYARD_STRICT=ON "${@:2}" >/dev/null
    cmake --build "$targets/$1" | sed '/^\[\|^ninja: no work/d' >&2
}

# Leaves tiltyard.exe in $targets/windows, and the DLL and its import libraries in src there.
build_windows() {
    need_asset_packages ninja-build gcc-mingw-w64-x86-64-win32 lld
    build_target windows "${for_windows[@]}"
    lld-link /machine:x64 "/def:$targets/windows/tiltyard.def" "/out:$targets/windows/src/tiltyard.lib"
}

# Leaves src/libtiltyard.a and tiltyard.wasm in $targets/wasm.
build_wasm() {
    need cmake ninja-build
    need_emscripten
    build_target wasm -DTILTYARD_GAMES=OFF -DTILTYARD_INSTALL=OFF \
        --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
    local folder=$targets/wasm exports
    if [[ ! $folder/tiltyard.wasm -nt $folder/src/libtiltyard.a ]]; then
        exports=$(grep -oP '^  \Kty_\w+(?=\()' "$root/bindings/typescript/src/generated/raw.ts")
        emcc -O1 -g0 -msimd128 "$folder/src/libtiltyard.a" -o "$folder/tiltyard.wasm" --no-entry \
            -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -Wl,--strip-all \
            -sEXPORTED_FUNCTIONS="_malloc,_free,_${exports//$'\n'/,_}"
    fi
}

# Leaves libtiltyard.dylib in $targets/osx-x64 and osx-arm64. They are made from the two files,
# since zig's runtime cannot ask a processor whether it has AVX2.
build_macos() {
    need cmake
    need_dotnet_mono_zig
    local pair dylib jobs=() job
    cmake -DOUTPUT="$targets/two-files" -P "$root/cmake/two_files.cmake"
    for pair in x86_64:x64 aarch64:arm64; do
        dylib=$targets/osx-${pair#*:}/libtiltyard.dylib
        mkdir -p "${dylib%/*}"
        ZIG_GLOBAL_CACHE_DIR=$targets/zig zig cc -target "${pair%:*}-macos.11.0" -O2 -DNDEBUG -s \
            -fno-math-errno -fvisibility=hidden -shared -install_name @rpath/libtiltyard.dylib \
            "$targets/two-files/tiltyard.c" -o "$dylib" &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do
        wait "$job"
    done
}

# run_portable_tests NAME LIBRARY [OPTION]...: builds tests/portable on that library and runs it.
# Their golden hashes must hold, and their march must have the hash that it has on this system.
run_portable_tests() {
    local folder=$root/build/portability/$1
    cmake -S "$root/tests/portable" -B "$folder" -G Ninja -DLIBRARY="$2" "${@:3}" >/dev/null
    cmake --build "$folder" | sed '/^\[\|^ninja: no work/d'
    run_tests "portability/$1" --verbose >"$folder/log" || { cat "$folder/log" && exit 1; }
    diff <(grep -oP 'march hash \w+' "$folder/log") <(native_output "$root/tests/portable/march.c")
}

# Prints what a C program does on this system's shared library.
native_output() {
    build_preset release tiltyard_shared 2>/dev/null
    cc -I"$root/include" "$1" -L"$root/build/src" -ltiltyard -o "$root/build/native_program"
    LD_LIBRARY_PATH=$root/build/src "$root/build/native_program"
}
