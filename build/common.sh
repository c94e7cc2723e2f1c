# shellcheck shell=bash
# Sourced by the build scripts: where things go, and how missing tools are fetched.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${PIPSWEEPER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pipsweeper}
target=${CARGO_TARGET_DIR:-$root/target}
[[ $target == /* ]] || target=$PWD/$target
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
export CARGO_TARGET_DIR=$target

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

need() {
    local tool
    for tool in "$@"; do has "$tool" || fail "install $tool first"; done
}

# begin NAME [DIR]: sets $out to the output folder and $work to an empty one, and goes to the root.
begin() {
    if (($# > 2)) || [[ ${2:-} == -* ]]; then
        echo "usage: $0 [DIR]    (the default is target/$1)" >&2
        exit 2
    fi
    need cargo
    out=${2:-$root/target/$1}
    mkdir -p "$out"
    out=$(cd "$out" && pwd)
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cd "$root" || exit
}

# from_conda NAME PACKAGE...: installs conda-forge's packages in $cache/NAME, once.
from_conda() {
    [[ ! -e $cache/$1/ready ]] || return 0
    need micromamba
    echo "Fetching $1 into $cache" >&2
    rm -rf "${cache:?}/$1"
    CONDA_PKGS_DIRS=$cache/mamba/pkgs micromamba create -q -y -r "$cache/mamba" -p "$cache/$1" \
        --override-channels -c conda-forge "${@:2}" >&2
    rm -rf "$cache/mamba" "$cache/$1/share/doc"
    touch "$cache/$1/ready"
}

# The oldest Rust that the game supports, with the targets of its packages.
fetch_oldest_rust() {
    from_conda rust-1.89.0 {rust,rust-std-{wasm32-unknown-unknown,{aarch64,x86_64}-linux-android}}=1.89.0
    rust_folder=$cache/rust-1.89.0/bin
}

# Makes `cross` run the oldest Rust, with the source of its standard library.
use_oldest_rust_source() {
    if has micromamba; then
        from_conda rust-source-1.89.0 {rust,rust-src}=1.89.0
        rust_folder=$cache/rust-source-1.89.0/bin
    else
        rustup toolchain install 1.89.0 --profile minimal --component rust-src >&2 ||
            fail "install rustup or micromamba, to get the source of Rust 1.89"
        rust_folder=$(dirname "$(rustup which --toolchain 1.89.0 rustc)")
    fi
}

# use_rust FETCH TARGET...: makes `cross` run a Rust that has the targets: the machine's own if it
# has them, or else the one that the function FETCH gets, or else the machine's through rustup.
use_rust() {
    local triple complete=1
    rust_folder=$(dirname "$(command -v rustc)")
    for triple in "${@:2}"; do
        [[ -d $(rustc --print target-libdir --target "$triple") ]] || complete=
    done
    if [[ $complete ]]; then
        return
    elif has micromamba; then
        "$1"
    else
        rustup target add "${@:2}" || fail "install rustup or micromamba, to get Rust for ${*:2}"
    fi
}

cross() { PATH=$rust_folder:$PATH "$@"; }

# patch_crate TARGET NAME FILE...: copies a crate, and edits those of its sources by build/patches.
patch_crate() {
    local copy=$target/patched/$2 edits=$root/build/patches/$2 file original
    if [[ ! -e $copy.ready || $(find "$edits" -newer "$copy.ready") ]]; then
        original=$(crate_folder "$2" "$1")
        rm -rf "$copy" && mkdir -p "$target/patched" && cp -R "$original" "$copy"
        for file in "${@:3}"; do
            sed -f "$edits/${file##*/}.sed" "$original/src/$file.rs" >"$copy/src/$file.rs"
            ! cmp -s {"$original","$copy"}"/src/$file.rs" || fail "the patch no longer fits $2's $file.rs"
        done
        touch "$copy.ready"
    fi
}

# patch_crates TARGET: sets $patched to the options that have cargo use the edited copy.
# docs/platforms.md gives the reasons. A path override leaves Cargo.lock as it is.
patch_crates() {
    patch_crate "$1" miniquad lib
    patched=(--config "paths=['$target/patched/miniquad']")
}

# cross_library TARGET PROFILE FLAG...: builds the game as a dynamic library with these rustc flags.
# What only the command line uses is unused there.
cross_library() {
    local flags=("${@:3}" "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=")
    patch_crates "$1"
    flags+=("--remap-path-prefix=$target/patched=")
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") cross cargo "${patched[@]}" rustc --quiet --locked \
        --lib --crate-type cdylib --target "$1" --profile "$2" --target-dir "$target/cross" -- -Aunused
}

# crate_folders TARGET: where the source of each dependency lies.
crate_folders() {
    cargo metadata --quiet --locked --format-version 1 --filter-platform "$1" |
        grep -o '"manifest_path":"[^"]*' | sed 's/.*"//; s,[/\\]*Cargo\.toml$,,'
}

# crate_folder NAME TARGET
crate_folder() { crate_folders "$2" | grep "/$1-[0-9.]*$"; }

# licences TARGET: the game's licence, and that of each library in it. MIT where there is a choice.
licences() {
    local folders name release terms files
    folders=$(crate_folders "$1")
    printf 'Pipsweeper\n\n%s\n\nIt contains these Rust crates.\n' "$(<"$root/LICENSE")"
    cargo tree --quiet --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
        sed '1d; s/ (\*)$//' | LC_ALL=C sort -u | while read -r name release terms; do
        printf '\n== %s %s (%s)\n\n' "$name" "${release#v}" "$terms"
        files=$(find "$(grep "$name-${release#v}$" <<<"$folders")" -maxdepth 1 -type f -iname 'license*' | sort)
        { grep -i 'license-mit[^/]*$' || echo "$files"; } <<<"$files" | while read -r file; do
            if [[ $file ]]; then cat "$file"; else echo "It has no licence file. The MIT terms are above."; fi
        done
    done
}

# icons FILE:SIDE[:INNER]...: draws the game's icon. With INNER it is that large, on a background.
icons() { cargo run --quiet --locked --example icons -- "$@"; }

# within_limit WHAT BYTES LIMIT
within_limit() {
    (($2 <= $3)) || fail "$1 takes $2 bytes, over the limit of $3"
    echo "$1 $version: $2 bytes of at most $3"
}
