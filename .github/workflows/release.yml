name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # The page links to these names: see www/src/check/install.ts.
        include:
          - { os: windows-latest, name: windows, targets: x86_64-pc-windows-msvc }
          - { os: macos-latest, name: macos, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { os: ubuntu-latest, name: linux-x86_64, targets: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, name: linux-aarch64, targets: aarch64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
      pages: read
    env:
      NAME: guseul-${{ matrix.name }}
      TARGETS: ${{ matrix.targets }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - name: Find the published page, for the link at the end of a failure
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          page=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || page=
          echo "GUSEUL_PAGE=$page" >> "$GITHUB_ENV"
      - name: Build
        run: |
          for target in $TARGETS; do
            rustup toolchain install stable --no-self-update --target "$target"
            cargo build --release --locked --target "$target"
          done
          mkdir archive
          node www/scripts/notices.js "$target" > archive/guseul-licenses.txt
      # A browser does not say which processor a Mac has, so one file serves both.
      - run: lipo -create -output archive/guseul target/*-apple-darwin/release/guseul
        if: runner.os == 'macOS'
      - run: cp "target/$TARGETS/release/guseul" archive
        if: runner.os == 'Linux'
      - run: tar -czf "$NAME.tar.gz" -C archive guseul guseul-licenses.txt
        if: runner.os != 'Windows'
      - run: 7z a "$NAME.zip" "./target/$TARGETS/release/guseul.exe" ./archive/guseul-licenses.txt
        if: runner.os == 'Windows'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: guseul-*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # The release is already there if the tag was made by publishing one.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" guseul-* --clobber
