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
      - uses: actions/checkout@v5
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - uses: ./.github/actions/set-up
      - run: npm test
      - run: node www/scripts/ci/firefox.js
        if: runner.os == 'Linux'
      - run: node www/scripts/ci/install.js
        if: runner.os == 'Linux'
