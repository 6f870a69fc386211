name: Attach the packages to a tag

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo xtask test
      - run: cargo xtask package
      - run: gh release create "$GITHUB_REF_NAME" target/package/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
