#!/usr/bin/env bash
# Packs the game for this machine's system: one binary, a desktop entry and an icon.
# Usage: build/desktop.sh [DIR]
set -euo pipefail
# shellcheck source=build/common.sh
source "$(dirname "$0")/common.sh"
begin desktop "$@"
profile=${PIPSWEEPER_PROFILE:-release}

host=$(rustc --print host-tuple)
name=pipsweeper-$version-$host
mkdir "$work/$name"
patch_crates "$host"
cargo "${patched[@]}" build --quiet --locked --profile "$profile"
binary=$target/$profile/pipsweeper
[[ ! -e $binary.exe ]] || binary+=.exe
cp "$binary" build/desktop/pipsweeper.desktop "$work/$name/"
licences "$host" >"$work/$name/licences.txt"
icons "$work/$name/pipsweeper.png:256"
tar -C "$work" -czf "$out/$name.tar.gz" "$name"
echo "Wrote $out/$name.tar.gz: $(($(wc -c <"$out/$name.tar.gz"))) bytes"
