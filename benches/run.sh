#!/usr/bin/env bash
# Repeats every figure of docs/performance.md, on Debian 12: benches/run.sh [PART...]
# Run it on a quiet machine. It goes on past a broken limit, and fails at the end.
set -euo pipefail
cd "$(dirname "$0")/.."
unset CARGO_TARGET_DIR

all=(frames records slices mines_play yatzy_players yatzy_house coach hunt champion evf screenshots peers-mines peers-yatzy window browser browser-records sizes)
parts=("$@")
(($#)) || parts=("${all[@]}")
for part in "${parts[@]}"; do
    if [[ " ${all[*]} " != *" $part "* ]]; then
        echo "usage: $0 [PART...]    (the parts are: ${all[*]})" >&2
        exit 2
    fi
done

first_core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)

measure() {
    case $1 in
    peers-*)
        .ci/tools sgt-puzzles &&
            cargo build --quiet --release --example "$1" --manifest-path "benches/$1/Cargo.toml" --target-dir target/peers &&
            taskset --cpu-list "$first_core" "target/peers/release/examples/$1"
        ;;
    evf)
        mkdir -p target/evf/saved && python3 -m venv target/evf/python &&
            target/evf/python/bin/pip install --quiet ms_toollib==1.5.16 &&
            SAVED_REPLAYS=target/evf/saved cargo test --quiet --locked --test scenes saved_replays &&
            target/evf/python/bin/python benches/evf_peer.py target/debug/pipsweeper target/evf/saved ${REPLAYS:+"$REPLAYS"}
        ;;
    screenshots) benches/screenshots.sh ;;
    window)
        .ci/tools && cargo build --quiet --locked --release --bin pipsweeper --example empty_window &&
            node benches/window.mjs
        ;;
    browser)
        .ci/tools && cargo build --quiet --locked --release --bin pipsweeper && build/web.sh >/dev/null &&
            node benches/browser.mjs
        ;;
    browser-records)
        .ci/tools && cargo build --quiet --locked --release --bin pipsweeper && build/web.sh >/dev/null &&
            node benches/browser-records.mjs
        ;;
    sizes) build/desktop.sh && wc -c target/release/pipsweeper && build/web.sh && build/android.sh ;;
    *) cargo bench --quiet --locked --bench "$1" ;;
    esac
}

echo "$(nproc) cores of$(sed -n 's/^model name.*://p;T;q' /proc/cpuinfo), $(rustc --version)"
failed=()
for part in "${parts[@]}"; do
    printf '\n== %s\n' "$part"
    measure "$part" || failed+=("$part")
done
if ((${#failed[@]})); then
    echo "Failed or broke a limit: ${failed[*]}" >&2
    exit 1
fi
