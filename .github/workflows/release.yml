# A tag such as v0.2.0 builds the programs, the wheel and the image, and drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer: the program runs on no older glibc than it was built with.
          # GitHub retires it in April 2027, and its Intel Macs in August 2027.
          - { name: linux, runner: ubuntu-22.04, program: dist/crabpot }
          - { name: windows, runner: windows-latest, program: dist/crabpot.exe }
          - { name: macos, runner: macos-latest, program: dist/crabpot.app/Contents/MacOS/crabpot }
          - { name: macos-intel, runner: macos-15-intel, program: dist/crabpot.app/Contents/MacOS/crabpot }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install ".[app]"
      - run: python -m PyInstaller --noconfirm scripts/app/crabpot.spec
      - run: python scripts/app/smoke.py ${{ matrix.program }}
      - name: Pack it, keeping links and the right to run
        run: |
          mkdir release
          case "$RUNNER_OS" in
            Linux) tar -czf release/crabpot-linux.tar.gz -C dist crabpot -C ../scripts/app crabpot.png crabpot.desktop ;;
            macOS) ditto -c -k --keepParent dist/crabpot.app release/crabpot-${{ matrix.name }}.zip ;;
            Windows) cp dist/crabpot.exe release/ ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: release/

  wheel-and-image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: pipx run build --outdir release
      - run: docker build --tag crabpot .
      - run: docker run --rm crabpot --version
      - run: docker save crabpot | gzip > release/crabpot-image.tar.gz
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-and-image
          path: release/

  release:
    if: github.ref_type == 'tag'
    needs: [program, wheel-and-image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --repo "$GITHUB_REPOSITORY" --title "crabpot $GITHUB_REF_NAME" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
