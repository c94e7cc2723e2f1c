#!/usr/bin/env bash
# Builds Pipsweeper.app for both kinds of Mac, as a zip. It runs on macOS, with rustup.
# Usage: build/macos.sh [DIR]
set -euo pipefail
# shellcheck source=build/common.sh
source "$(dirname "$0")/common.sh"
begin macos "$@"
need rustup lipo iconutil codesign ditto

triples=({aarch64,x86_64}-apple-darwin)
rustup target add "${triples[@]}"
patch_crates "${triples[0]}"
binaries=()
for triple in "${triples[@]}"; do
    MACOSX_DEPLOYMENT_TARGET=11.0 cargo "${patched[@]}" build --quiet --locked --release --target "$triple"
    binaries+=("$target/$triple/release/pipsweeper")
done

contents=$work/Pipsweeper.app/Contents
mkdir -p "$contents"/{MacOS,Resources} "$work/icon.iconset"
lipo -create "${binaries[@]}" -output "$contents/MacOS/pipsweeper"
sed "s/@VERSION@/$version/" build/desktop/Info.plist >"$contents/Info.plist"
licences "${triples[0]}" >"$contents/Resources/licences.txt"
icons "$work/icon.iconset/"{icon_128x128.png:128,icon_256x256.png:256,icon_512x512.png:512}
iconutil --convert icns --output "$contents/Resources/icon.icns" "$work/icon.iconset"
# Apple's processors run only signed code. This signature names no one.
codesign --sign - "$work/Pipsweeper.app"
ditto -c -k --keepParent "$work/Pipsweeper.app" "$out/pipsweeper-$version-macos.zip"
echo "Wrote $out/pipsweeper-$version-macos.zip"
