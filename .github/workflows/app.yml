# Builds and tries the app for all three systems when a version is tagged, and attaches the archives to a draft release.
name: app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An older Ubuntu, since the program needs a C library at least as new as the one that it was built with.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install ".[app]"
      - run: python packaging/build.py
      - run: python packaging/try_app.py dist/roundkeeper-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/roundkeeper-*

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft roundkeeper-*
        env:
          GH_TOKEN: ${{ github.token }}
