name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, every check
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 60
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get -qq update && apt-get -qq install --yes git ca-certificates
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: macos-latest, python: "3.13"}
          - {os: windows-latest, python: "3.12"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      - name: Test as on a user's machine, skipping what needs Pango or a browser
        shell: bash
        run: CI='' python -m pytest --numprocesses auto --dist loadfile
