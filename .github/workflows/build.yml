name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  PIPSWEEPER_URL: ${{ vars.PIPSWEEPER_URL }}

jobs:
  # The checks build every package but the Mac's, and play them.
  check:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # Each new Clippy has new lints, so the version is the one that the code was checked with.
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - name: Take the release key for Android
        if: github.ref_type == 'tag'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          base64 --decode <<<"${KEYSTORE:?set the secret ANDROID_KEYSTORE_BASE64}" >"$RUNNER_TEMP/release.p12"
          echo "ANDROID_KEYSTORE=$RUNNER_TEMP/release.p12" >>"$GITHUB_ENV"
        shell: bash
      - name: Check
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ github.ref_type == 'tag' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
        run: |
          git config --global --add safe.directory "$PWD"
          .ci/tools openjdk-17-jdk-headless
          .ci/run
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: packages
          path: |
            target/desktop/*.tar.gz
            target/windows/*.zip
            target/android/*.apk
      - uses: actions/upload-pages-artifact@v3
        if: github.ref_type == 'tag'
        with:
          path: target/web

  macos:
    if: github.ref_type == 'tag'
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: build/macos.sh
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: target/macos/*.zip

  release:
    if: github.ref_type == 'tag'
    needs: [check, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages*
          path: packages
      - name: Publish the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: find packages -type f -exec gh release create "$GITHUB_REF_NAME" --generate-notes {} +
      - uses: actions/deploy-pages@v4
