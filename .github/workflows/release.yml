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
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --no-self-update --target "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - run: 7z a "guseul-$TARGET.zip" "./target/$TARGET/release/guseul.exe"
        if: runner.os == 'Windows'
      - run: tar -czf "guseul-$TARGET.tar.gz" -C "target/$TARGET/release" guseul
        if: runner.os != 'Windows'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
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
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      # The release is already there if the tag was made by publishing one.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" guseul-* --clobber
