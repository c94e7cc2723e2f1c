# shellcheck shell=bash
# Sourced after common.sh: Android's packaging tools, from Debian's packages.
: "${root:?}" "${cache:?}"

tools=$cache/android-tools/usr
jars=$tools/share/java

# Debian 12 has no dx and no android.jar. These are Debian 11's, by their places and checksums.
declare -A old_packages=(
    [android-platform-dalvik/dalvik-exchange_10.0.0+r36-1_all.deb]=8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe
    [android-framework-23/libandroid-23-java_6.0.1+r72-6_all.deb]=8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3
)

# fetch_old_packages SITE...: takes each from the first site that has it.
fetch_old_packages() {
    local package site
    for package in "${!old_packages[@]}"; do
        for site in "$@"; do
            /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
                "${site%/}/pool/main/a/$package" "$PWD/${package##*/}" "SHA256:${old_packages[$package]}" && continue 2
        done
        fail "found no $package at $*"
    done
}

# Unpacks the packages into the cache, through an apt state of its own.
fetch_android_tools() (
    need apt-get dpkg
    echo "Fetching Android's tools into $cache" >&2
    state=$(mktemp -d)
    trap 'rm -rf "$state"' EXIT
    mkdir -p "$state"/{lists,archives}/partial "$cache"
    cd "$state/archives" || exit
    # shellcheck disable=SC2016 # $(REPO_URI) is apt's syntax.
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
        'Release: bookworm' 'Component: main' | sed -n 1p)
    [[ $mirror ]] || fail "this needs Debian 12: apt has no source for bookworm"
    echo "deb $mirror bookworm main" >"$state/sources.list"
    apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o Debug::NoLocking=1
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update --error-on=any
    "${apt[@]}" install --download-only --reinstall --no-install-recommends \
        aapt android-framework-res apksigner libapksig-java dexdump zipalign
    # A release leaves the mirrors when its support ends, and stays in the archive for good.
    fetch_old_packages "$mirror" http://archive.debian.org/debian
    for package in ./*.deb; do dpkg -x "$package" "$cache/android-tools"; done
    touch "$cache/android-tools/ready"
)
[[ -e $cache/android-tools/ready ]] || fetch_android_tools

sdk() {
    local libraries=$tools/lib/x86_64-linux-gnu
    LD_LIBRARY_PATH=$libraries/android:$libraries:$tools/lib/p7zip:$tools/lib PATH=$tools/bin:$PATH "$@"
}

apksigner() {
    java -cp "$jars/apksigner.jar:$jars/apksig.jar" com.android.apksigner.ApkSignerTool "$@"
}

# offered_by LIBRARY: the symbols that the game may import from it, one a line.
offered_by() { sed -n "s/^$1 //p" "$root/build/android/imports.txt" | tr ' ' '\n'; }
