# Runs all of flowvision in shards, merges them, and says what changed since the earlier nights.
name: compat nightly

on:
  schedule:
    - cron: "0 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-22.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.COMPAT_REPOSITORY }}
          path: .compat

      # Your own script: it fetches tonight's build of OneFlow and prints the wheel's path.
      - id: build
        run: |
          candidate=$(ci/fetch-nightly-wheel)
          echo "candidate=$candidate" >> "$GITHUB_OUTPUT"

      - uses: ./.compat
        with:
          candidate: ${{ steps.build.outputs.candidate }}
          suite: flowvision
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          artifact: shard
          fail: "false"

  merge:
    needs: shard
    # Also after a lost shard, which the report then names.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.COMPAT_REPOSITORY }}
          path: .compat
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - name: Install compat
        run: pip install --quiet ./.compat

      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - id: history
        uses: actions/cache/restore@v4
        with:
          path: history
          key: compat-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: compat-history-

      - name: Merge, and digest the last 30 nights
        run: |
          # Status 1 says only that some models fail, which is for the gate to judge.
          compat report shards/*/results.json --out nightly || [ $? = 1 ]
          mkdir -p history
          cp nightly/results.json "history/$(date -u +%Y%m%dT%H%M%S).json"
          find history -name '*.json' | sort | head -n -30 | xargs -r rm
          compat digest history/*.json --out nightly >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/cache/save@v4
        with:
          path: history
          key: ${{ steps.history.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v4
        with:
          name: nightly
          path: nightly
          include-hidden-files: true

      - name: Gate
        run: compat gate nightly --baseline ci/compat-baseline.json >> "$GITHUB_STEP_SUMMARY"
