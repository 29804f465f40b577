name: Test

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: ${{ matrix.os }}, ${{ matrix.versions }} versions
    runs-on: ${{ matrix.os }}
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        versions: ${{ fromJSON(contains(fromJSON('["push", "pull_request"]'), github.event_name) && '["pinned"]' || '["newest"]') }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # No pip cache: it could hold a llama.cpp that was compiled for another runner's processor.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.versions == 'pinned' && '3.11' || '3.13' }}

      # Only the downloads are kept, so that each run tests the conversion.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/huggingface/hub
          key: models-${{ runner.os }}-${{ hashFiles('labkit/models/catalogue.py', 'labkit/course/downloads.py') }}
          restore-keys: models-${{ runner.os }}-

      - name: Install the pins, and run every check
        if: matrix.versions == 'pinned'
        run: python start.py test

      # start.py installs from constraints.txt, so this goes round its set-up and uses only its checks.
      - name: Install the newest versions, and run every check
        if: matrix.versions == 'newest'
        run: |
          python -m venv .venv
          pip=(python -m pip --python .venv)
          "${pip[@]}" install --no-deps --index-url https://download.pytorch.org/whl/cpu torch
          "${pip[@]}" install --editable ".[dev]"
          "${pip[@]}" list
          python -c "import sys, start; sys.exit(start.run_checks())"
        env:
          CMAKE_ARGS: -DLLAVA_BUILD=OFF
