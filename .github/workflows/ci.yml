name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  # As a GM would: no make, and no system library.
  roll:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --only-binary ':all:' -c constraints.txt .
      - name: Roll NPCs and a party
        working-directory: ${{ runner.temp }}
        run: |
          mkdir game && cd game
          handouts roll npcs -n 20 --seed 1 --cast street
          handouts roll party --seed 1 --cast party
          test "$(ls output/gm/street/*.pdf | wc -l)" -eq 20
          for pack in street/sheets party/sheets party/table party/gm; do
            test "$(head -c 5 "output/print/$pack.pdf")" = "%PDF-"
          done
