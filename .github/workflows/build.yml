name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - uses: mamba-org/setup-micromamba@v3
      - run: python scripts/run.py build portable
      - run: python scripts/release/check_program.py dist/twentynine
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/twentynine
            dist/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/run.py test
      - run: python scripts/run.py build
      - run: python scripts/release/check_program.py dist/TwentyNine.exe
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/TwentyNine.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/run.py test
      - run: python scripts/run.py build
      - run: python scripts/release/check_program.py dist/TwentyNine.app/Contents/MacOS/twentynine
      # ditto keeps the links and permissions that an .app depends on.
      - run: ditto -c -k --keepParent dist/TwentyNine.app "dist/TwentyNine-macos-$(uname -m).zip"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" files/* --clobber
