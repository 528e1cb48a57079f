name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - uses: ./.github/actions/set-up
      - run: npm test
      - run: npm test -- long
        if: runner.os == 'Linux'
      - run: node www/scripts/ci/firefox.js
        if: runner.os == 'Linux'
      - run: node www/scripts/ci/install.js
        if: runner.os == 'Linux'

  command-line:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: [8, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/set-up
      - uses: actions/setup-java@v5
        with:
          distribution: zulu
          java-version: ${{ matrix.java }}
      # The runners come with Python and a C++ compiler.
      - run: cargo test --locked --test cli
        env:
          GUSEUL_NO_SKIP: 1
