#!/usr/bin/env bash
# Builds and checks a signed APK, on Debian 12 (amd64) and without Android's SDK or NDK.
# Usage: build/android.sh [DIR]
# For a release, set ANDROID_KEYSTORE (a file with one key) and ANDROID_KEYSTORE_PASSWORD.
set -euo pipefail
# shellcheck source=build/common.sh
source "$(dirname "$0")/common.sh"
[[ -z ${ANDROID_KEYSTORE:-} ]] || ANDROID_KEYSTORE=$(realpath -e "$ANDROID_KEYSTORE")
begin android "$@"
need cc java javac keytool unzip readelf
# shellcheck source=build/android/tools.sh
source build/android/tools.sh
use_rust fetch_oldest_rust {aarch64,x86_64}-linux-android
lld=$(cross rustc --print target-libdir)/../bin/rust-lld

# stub_object TARGET FILE SYMBOL...: an object file in which each symbol returns 5.
stub_object() {
    { echo '#![no_std]' && printf '#[no_mangle] extern "C" fn %s() -> i32 { 5 }\n' "${@:3}"; } |
        cross rustc - --target "$1" --crate-type lib --emit obj -O -Cpanic=abort -Awarnings -o "$2"
}

# stub_libraries TARGET FOLDER: something to link against in place of the NDK's libraries. Only the
# unwinder ends up in the game, where its 5 means "end of stack".
stub_libraries() {
    local library symbols
    mkdir -p "$2"
    stub_object "$1" "$2/libunwind.a" _Unwind_{Backtrace,FindEnclosingFunction,Resume,SetGR,SetIP} \
        _Unwind_Get{CFA,DataRelBase,IP,IPInfo,LanguageSpecificData,RegionStart,TextRelBase}
    for library in libc libm libdl liblog libandroid; do
        mapfile -t symbols < <(offered_by $library)
        stub_object "$1" "$2/stub.o" "${symbols[@]}"
        "$lld" -flavor gnu -shared -soname $library.so "$2/stub.o" -o "$2/$library.so"
    done
}

# Without the NDK there is no real unwinder.
export CARGO_PROFILE_RELEASE_PANIC=abort
# Optimised as one piece, the game is as fast and has each function once.
export CARGO_PROFILE_RELEASE_LTO=fat CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1
for pair in arm64-v8a:aarch64-linux-android x86_64:x86_64-linux-android; do
    abi=${pair%:*} triple=${pair#*:}
    stubs=$target/cross/stubs/$abi
    stub_libraries "$triple" "$stubs"
    cross_library "$triple" release -Clinker="$lld" -Clinker-flavor=ld.lld -L"$stubs" \
        -Clink-arg={-z{max,common}-page-size=16384,-zdefs,--icf=all,--hash-style=both,-soname=libpipsweeper.so}
    install -D {"$target/cross/$triple/release","$work/apk/lib/$abi"}/libpipsweeper.so
done

# The tests run these on a desktop JVM.
classes=$target/cross/android-classes
rm -rf "$classes" && mkdir "$classes"
javac -source 8 -target 8 -encoding UTF-8 -Xlint:all,-options -Werror -d "$classes" \
    -bootclasspath "$jars/com.android.android-23.jar" src/platform/android/java/org/pipsweeper/*.java \
    "$(crate_folder miniquad "$triple")/java/QuadNative.java"
java -jar "$jars/com.android.dx.jar" --dex --min-sdk-version=23 \
    --output="$work/apk/classes.dex" "$classes"

mkdir "$work/apk/assets"
licences "$triple" >"$work/apk/assets/licences.txt"
cp -r build/android/res "$work/"
mkdir "$work/res/mipmap-xxxhdpi"
icons "$work/res/mipmap-xxxhdpi/"{icon.png:192,icon_layer.png:432:192}
IFS=.- read -r major minor patch _ <<<"$version"
sdk aapt package -M build/android/AndroidManifest.xml -S "$work/res" -0 arsc \
    --version-name "$version" --version-code $((major * 10000 + minor * 100 + patch)) \
    -I "$tools/share/android-framework-res/framework-res.apk" -F "$work/loose.apk" "$work/apk"
sdk zipalign -z 4 "$work/loose.apk" "$work/aligned.apk"

if [[ -z ${ANDROID_KEYSTORE:-} ]]; then
    # Not in the cache: an APK with a new key installs only after the old one and its records are gone.
    keys=${XDG_CONFIG_HOME:-$HOME/.config}/pipsweeper
    export ANDROID_KEYSTORE=$keys/android-debug.p12 ANDROID_KEYSTORE_PASSWORD=android
    echo "Signing with the debug key $ANDROID_KEYSTORE. Keep it: an update needs the same key."
    mkdir -p "$keys"
    [[ -e $ANDROID_KEYSTORE || ! -e $cache/android-debug.p12 ]] || mv "$cache/android-debug.p12" "$keys/"
    [[ -e $ANDROID_KEYSTORE ]] || (umask 077 && keytool -genkeypair -keystore "$ANDROID_KEYSTORE" \
        -storepass:env ANDROID_KEYSTORE_PASSWORD -alias debug -dname CN=Debug -keyalg RSA \
        -keysize 2048 -validity 10000 &>/dev/null)
fi
[[ ${ANDROID_KEYSTORE_PASSWORD:-} ]] || fail "set ANDROID_KEYSTORE_PASSWORD too"
apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
    --v4-signing-enabled false --out "$out/pipsweeper.apk" "$work/aligned.apk"
echo "Wrote $out/pipsweeper.apk"
build/android/check.sh "$out/pipsweeper.apk"
