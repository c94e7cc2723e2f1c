#!/usr/bin/env bash
# Checks all of an APK that can be checked without running it. Usage: build/android/check.sh APK
set -euo pipefail
# shellcheck source=build/common.sh
source "$(dirname "$0")/../common.sh"
[[ $# == 1 && -f $1 ]] || fail "usage: $0 APK"
# shellcheck source=build/android/tools.sh
source "$root/build/android/tools.sh"
apk=$1
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT

# expect TEXT PATTERN...: each pattern matches a line of the text.
expect() {
    local pattern
    for pattern in "${@:2}"; do grep -q -- "$pattern" <<<"$1" || fail "the APK lacks: $pattern"; done
}

# lacking WANTED PRESENT: the lines of the first that are not in the second.
lacking() { comm -23 <(sort -u <<<"$1") <(sort -u <<<"$2") | xargs; }

expect "$(apksigner verify --verbose "$apk")" 'v'{1,2,3}' scheme.*: true'
sdk zipalign -c 4 "$apk" || fail "the APK is not aligned"
expect "$(unzip -v "$apk")" 'Stored.*resources.arsc'

badging=$(sdk aapt dump badging "$apk")
expect "$badging" "^package: name='org.pipsweeper'.*versionName='$version'" "^sdkVersion:'23'" \
    "^targetSdkVersion:'35'" "^native-code: 'arm64-v8a' 'x86_64'" "^application: .*icon='res/" \
    "^launchable-activity: name='org.pipsweeper.MainActivity'"
permissions=$(sed -n "s/^uses-permission: name='\([^']*\)'.*/\1/p" <<<"$badging")
[[ $permissions == android.permission.VIBRATE ]] || fail "unwanted permissions: $permissions"

unzip -q "$apk" -d "$unpacked"
dex=$(sdk dexdump "$unpacked/classes.dex")
# The game calls `request` by name and signature.
expect "$dex" "descriptor *: 'Lorg/pipsweeper/MainActivity;'" "name *: 'request'" "type *: '(\[B\[BI\[B)V'"
natives=$(awk -F"'" '/Class descriptor/ { class = substr($2, 2, length($2) - 2) }
    /^ *name *:/ { method = $2 }
    /^ *access *:.*NATIVE/ { print class "/" method }' <<<"$dex" | sed 's/_/_1/g; s,/,_,g; s/^/Java_/')
expect "$natives" Game_deliver QuadNative_activityOnCreate

for library in "$unpacked"/lib/*/*.so; do
    name=${library#"$unpacked/"}
    alignments=$(readelf -lW "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u)
    [[ $alignments == 0x4000 ]] || fail "$name is aligned to $alignments, not to 16 KiB"

    # Weak imports are left out, since Rust does without them.
    symbols=$(readelf --dyn-syms -W "$library" | awk '$5 == "GLOBAL" { print ($7 == "UND" ? "in" : "out"), $8 }')
    imports=$(sed -n 's/^in //p' <<<"$symbols")
    missing=$(lacking "$natives"$'\nJNI_OnLoad\nquad_main' "$(sed -n 's/^out //p' <<<"$symbols")")
    [[ -z $missing ]] || fail "$name does not export $missing"
    offered=$(readelf -dW "$library" | sed -n 's/.*(NEEDED).*\[\(.*\)\.so\]/\1/p' | while read -r needed; do
        offered_by "$needed" | grep . || fail "$name needs $needed"
    done)
    missing=$(lacking "$imports" "$offered")
    [[ -z $missing ]] || fail "$name imports what Android 6 may lack: $missing"
    echo "$name: 16 KiB pages, $(wc -l <<<"$natives") JNI methods, $(wc -l <<<"$imports") imports"
done
within_limit "The APK" "$(wc -c <"$apk")" 6000000
