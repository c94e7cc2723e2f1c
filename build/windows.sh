#!/usr/bin/env bash
# Builds the Windows version on Linux, with MinGW, as a zip. Usage: build/windows.sh [DIR]
set -euo pipefail
# shellcheck source=build/common.sh
source "$(dirname "$0")/common.sh"
begin windows "$@"
profile=${PIPSWEEPER_PROFILE:-release}
need x86_64-w64-mingw32-gcc x86_64-w64-mingw32-windres zip

triple=x86_64-pc-windows-gnu
options=()

# conda-forge has no ready library for this target, so it is built from its source.
fetch_rust_source() {
    local sysroot=$cache/rust-source-1.89.0 part
    local objects=$sysroot/lib/rustlib/$triple/lib
    use_oldest_rust_source
    export RUSTC_BOOTSTRAP=1
    options=("-Zbuild-std=std,panic_unwind")
    mkdir -p "$objects"
    for part in rsbegin rsend; do
        [[ -e $objects/$part.o ]] || cross rustc --target $triple --emit obj -Cpanic=abort -O -Awarnings \
            "$sysroot/lib/rustlib/src/rust/library/rtstartup/$part.rs" -o "$objects/$part.o"
    done
}

# An icon file is a short header, and here one picture 256 pixels square.
icon_resource() {
    local size
    icons "$work/icon.png:256"
    size=$(wc -c <"$work/icon.png")
    {
        printf '\0\0\1\0\1\0\0\0\0\0\1\0\40\0'
        printf '%b' "$(printf '\\x%02x' $((size & 255)) $((size >> 8 & 255)) $((size >> 16)) 0 22 0 0 0)"
        cat "$work/icon.png"
    } >"$work/icon.ico"
    echo "1 ICON \"$work/icon.ico\"" | x86_64-w64-mingw32-windres -O coff -o "$1"
}
mkdir -p "$target/cross"
icon_resource "$target/cross/icon.o"

# Only after the icon: with RUSTC_BOOTSTRAP set, cargo would build all of its tool anew.
use_rust fetch_rust_source $triple
patch_crates $triple
RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src= --remap-path-prefix=$target/patched=" \
    cross cargo "${patched[@]}" rustc --quiet --locked --profile "$profile" --bin pipsweeper "${options[@]}" \
    --target $triple --target-dir "$target/cross" -- -Clink-arg="$target/cross/icon.o"

cp "$target/cross/$triple/$profile/pipsweeper.exe" "$work/"
licences $triple >"$work/licences.txt"
archive=$out/pipsweeper-$version-windows.zip
rm -f "$archive"
zip -qj9 "$archive" "$work"/{pipsweeper.exe,licences.txt}
echo "Wrote $archive: $(wc -c <"$archive") bytes"
