#!/usr/bin/env bash
# Builds the browser's version as a static site. Usage: build/web.sh [DIR]
set -euo pipefail
# shellcheck source=build/common.sh
source "$(dirname "$0")/common.sh"
begin web "$@"

triple=wasm32-unknown-unknown

# The standard library is built for size too, and a panic stops the game without a message.
# That takes a twelfth off the download, with options that change from one Rust to the next.
with_small_library() {
    RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort \
        CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size,panic_immediate_abort "$@"
}
use_oldest_rust_source
# Left to itself, a build for size does not even inline iterators, and the solvers crawl.
with_small_library cross_library $triple web -Ctarget-feature=+simd128 -Clink-arg=--allow-undefined \
    -Cllvm-args=-inline-threshold=25
wasm=$target/cross/$triple/web/pipsweeper.wasm

# Older versions of wasm-opt, such as Debian 12's, do not know all that Rust writes.
if has micromamba; then
    from_conda binaryen 'binaryen>=121'
    PATH=$cache/binaryen/bin:$PATH
fi
features=(--enable-{simd,bulk-memory,nontrapping-float-to-int,sign-ext,mutable-globals,multivalue,reference-types})
# Functions with like names are alike, and pack better side by side.
smaller=(-Oz --one-caller-inline-max-function-size 0 --zero-filled-memory --low-memory-unused
    --reorder-functions-by-name --strip-debug)
if ! wasm-opt "${smaller[@]}" "${features[@]}" "$wasm" -o "$work/pipsweeper.wasm"; then
    echo "Without a recent wasm-opt (from binaryen) the game is a little larger." >&2
    cp "$wasm" "$work/"
fi

cp src/platform/web/page/*.{js,webmanifest} "$(crate_folder miniquad $triple)/js/gl.js" \
    "$(crate_folder sapp-jsutils $triple)/js/sapp_jsutils.js" "$work/"
for file in "$work"/*.js; do
    # Indents and comment lines need not be downloaded.
    lean=$(sed -E 's/^ +//; \,^//,d' "$file")
    echo "$lean" >"$file"
done
licences $triple >"$work/licences.txt"
icons "$work/icon-192.png:192" "$work/icon-512.png:512" "$work/icon-maskable.png:512:288"

{
    echo "export default {"
    for file in assets/text/*/page.txt; do
        echo "$(basename "$(dirname "$file")"): {"
        sed -n 's/["\\]/\\&/g; s/^\([a-z_]*\) = \(.*\)/\1: "\2",/p' "$file"
        echo "},"
    done
    echo "};"
} >"$work/texts.js"
said() { sed -n "s/^$1 = //p" "${@:2}" | tr '\n' ' '; }
# A chat app fetches the picture of its preview by the whole address.
site=${PIPSWEEPER_URL:-}
sed "s|@SITE@|${site%index.html}|
     s/@LOADING@/$(said loading assets/text/en/page.txt)/
     s/@NO_SCRIPT@/$(said no_script assets/text/*/page.txt)/" src/platform/web/page/index.html >"$work/index.html"

cd "$work"
release=$version-$(cat ./* | cksum | tr ' ' -)
rm service-worker.js
files=()
for file in *; do files+=("$file=$(sha256sum "$file" | cut -c1-8)"); done
sed "s/@RELEASE@/$release/; s/@FILES@/${files[*]}/" "$root/src/platform/web/page/service-worker.js" >service-worker.js

cp ./* "$out/"
echo "Wrote $out"
within_limit "The site, gzipped," "$(($(gzip -9nc ./* | wc -c)))" 1200000
