name: Set up
description: Node and a current Rust. The npm scripts install the rest themselves.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: lts/*
        cache: npm
    - run: rustup update stable --no-self-update
      shell: bash
