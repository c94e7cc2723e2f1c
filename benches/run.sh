#!/usr/bin/env bash
# Repeats every figure of docs/performance.md, on Debian 12: benches/run.sh [PART...]
# Run it on a quiet machine. It goes on past a broken limit, and fails at the end.
# With BESIDE=1, each part that release 1.0.0 has too is first run there.
set -euo pipefail
cd "$(dirname "$0")/.."
unset CARGO_TARGET_DIR

all=(frames records slices mines_play yatzy_players yatzy_house coach champion peers-mines peers-yatzy window browser first-release sizes)
parts=("$@")
(($#)) || parts=("${all[@]}")
for part in "${parts[@]}"; do
    if [[ " ${all[*]} " != *" $part "* ]]; then
        echo "usage: $0 [PART...]    (the parts are: ${all[*]})" >&2
        exit 2
    fi
done

first_core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)

first=$PWD/target/first-release

build_first_release() {
    [[ ! -e $first/ready ]] || return 0
    mkdir -p "$first" && git archive a433f45 | tar -xC "$first" &&
        (cd "$first" && cargo build --quiet --locked --release && build/web.sh >/dev/null && touch ready)
}

measure() {
    case $1 in
    peers-*)
        .ci/tools sgt-puzzles &&
            cargo build --quiet --release --example "$1" --manifest-path "benches/$1/Cargo.toml" --target-dir target/peers &&
            taskset --cpu-list "$first_core" "target/peers/release/examples/$1"
        ;;
    window)
        .ci/tools && cargo build --quiet --locked --release --bin pipsweeper --example empty_window &&
            node benches/window.js
        ;;
    browser)
        .ci/tools && cargo build --quiet --locked --release --bin pipsweeper && build/web.sh >/dev/null &&
            node benches/browser.js
        ;;
    first-release)
        .ci/tools && build_first_release && build/web.sh >/dev/null &&
            cargo build --quiet --locked --release --bin pipsweeper --example many_games &&
            node benches/first-release.js "$first/target/release/pipsweeper" "$first/target/web"
        ;;
    sizes) build/desktop.sh && wc -c target/release/pipsweeper && build/web.sh && build/android.sh ;;
    *) cargo bench --quiet --locked --bench "$1" ;;
    esac
}

echo "$(nproc) cores of$(sed -n 's/^model name.*://p;T;q' /proc/cpuinfo), $(rustc --version)"
[[ ! ${BESIDE:-} ]] || build_first_release
failed=()
for part in "${parts[@]}"; do
    if [[ ${BESIDE:-} ]] && grep -q "^all=.*\b$part\b" "$first/benches/run.sh"; then
        printf '\n== Release 1.0.0, on '
        "$first/benches/run.sh" "$part" || failed+=("$part in 1.0.0")
    fi
    printf '\n== %s\n' "$part"
    measure "$part" || failed+=("$part")
done
if ((${#failed[@]})); then
    echo "Failed or broke a limit: ${failed[*]}" >&2
    exit 1
fi
