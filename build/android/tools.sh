# shellcheck shell=bash
# Sourced after common.sh: Android's packaging tools, from Debian's packages.
: "${root:?}" "${cache:?}"

tools=$cache/android-tools/usr
jars=$tools/share/java

# Unpacks the packages into the cache, through an apt state of its own. Debian 12 has no dx and no
# android.jar, so those two come from Debian 11.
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
    printf 'deb %s %s main\n' "$mirror" bookworm "$mirror" bullseye >"$state/sources.list"
    apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o Debug::NoLocking=1
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update --error-on=any
    "${apt[@]}" install --download-only --reinstall --no-install-recommends \
        aapt android-framework-res apksigner libapksig-java dexdump zipalign
    "${apt[@]}" download dalvik-exchange/bullseye libandroid-23-java/bullseye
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
