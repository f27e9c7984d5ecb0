# Copy to .github/workflows/vamos.yml. It expects vamos in requirements.txt, and a config
# named vamos.yaml that has a `gate:` (see docs/ci.md).
name: Voice agent

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  calls:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - name: Keep the speech models and their cache between runs
        uses: actions/cache@v4
        with:
          path: ~/.cache/vamos
          key: vamos-${{ matrix.shard }}-${{ hashFiles('requirements.txt', 'vamos.yaml') }}
      - run: vamos run vamos.yaml --shard ${{ matrix.shard }}/${{ strategy.job-total }} --out shard
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }} # only if the config names it
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard

  gate:
    needs: calls
    if: ${{ !cancelled() }} # a missing shard then misses the gate, instead of skipping it
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: report/shards
      - run: >-
          vamos report report/shards --gate --markdown "$GITHUB_STEP_SUMMARY"
          --junit report/junit.xml --html report/index.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report
