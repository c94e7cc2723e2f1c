#!/usr/bin/env bash
# Fuzzes readers one after another: fuzz/run.sh [SECONDS [READER...]]. It needs a C++ compiler.
# An input that fails is left in fuzz/target/found. Once the fault is mended, it belongs with the
# samples in tests/formats/samples, which `cargo test` reads.
set -euo pipefail
cd "$(dirname "$0")"

seconds=${1:-600}
samples=../tests/formats/samples
readers=("${@:2}")
((${#readers[@]})) || mapfile -t readers < <(ls $samples)

flags=-Cpasses=sancov-module
for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=" -Cllvm-args=-sanitizer-coverage-$option"
done
# With a target named, the flags do not reach build scripts.
host=$(rustc --print host-tuple)
cp ../Cargo.lock .
RUSTFLAGS="$flags --cfg fuzzing" cargo build --release --example fuzz --target "$host" --target-dir target

mkdir -p target/found
for reader in "${readers[@]}"; do
    echo "== $reader"
    mkdir -p "target/corpus/$reader"
    READER=$reader "target/$host/release/examples/fuzz" "target/corpus/$reader" \
        "$samples/$reader" -max_total_time="$seconds" -max_len=16384 -rss_limit_mb=512 \
        -timeout=60 -verbosity=0 -print_final_stats=1 -artifact_prefix="target/found/$reader-"
done
