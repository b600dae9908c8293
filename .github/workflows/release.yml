name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, flags: --zig --compatibility manylinux2014 }
          - { os: macos-latest, flags: --target universal2-apple-darwin }
          - { os: windows-latest, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    defaults:
      run:
        shell: bash
    steps:
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'macOS'
        run: rustup target add x86_64-apple-darwin aarch64-apple-darwin
      - run: cargo test --locked
      - run: pip install 'maturin[zig]>=1.9,<2'
      - run: maturin build --profile dist --out dist ${{ matrix.flags }}
      - name: Install the wheel, and use it
        run: |
          pip install --no-index --find-links dist numtac
          numtac examine --mode classic --passes 1 assets/bots/minimax.py
          cd tests/python
          python -B -m unittest test_functions test_grade.Grade
      - name: Pack the same binary by itself
        run: |
          python -m zipfile --extract dist/*.whl wheel
          chmod +x wheel/*.data/scripts/*
          tar -czf "dist/numtac-$RUNNER_OS.tar.gz" -C wheel/*.data/scripts .
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: dist

  proofs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: .ci/proofs

  publish:
    if: github.ref_type == 'tag'
    needs: [build, proofs]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
