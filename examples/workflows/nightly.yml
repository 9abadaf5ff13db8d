# Runs all of flowvision and the jobs in shards, merges them, and says what changed since the earlier nights.
name: compat nightly

on:
  schedule:
    - cron: "0 18 * * *"
  workflow_dispatch:

permissions:
  actions: read
  contents: read

env:
  COMPAT_REPOSITORY: your-org/compat

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.COMPAT_REPOSITORY }}
          path: .compat

      # Your own script: it fetches tonight's build of OneFlow and prints the wheel's path.
      - id: build
        run: |
          candidate=$(ci/fetch-nightly-wheel)
          echo "candidate=$candidate" >> "$GITHUB_OUTPUT"

      - uses: ./.compat
        with:
          candidate: ${{ steps.build.outputs.candidate }}
          suite: release
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          artifact: shard
          fail: "false"

  merge:
    needs: shard
    # Also after a lost shard, which the report then names.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.COMPAT_REPOSITORY }}
          path: .compat
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install compat
        run: pip install --quiet ./.compat

      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      # An artifact, since GitHub evicts caches whenever it needs the room. Each night passes the whole history on.
      - name: Fetch the history
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # Only from this branch of this repository: a fork's pull request can upload an artifact of any name.
          last=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=compat-history&per_page=100" --jq '
            .artifacts
            | map(select((.expired | not) and .workflow_run.head_branch == env.GITHUB_REF_NAME
                and .workflow_run.head_repository_id == .workflow_run.repository_id))
            | max_by(.created_at) | .workflow_run.id // empty')
          if [ -n "$last" ]; then gh run download "$last" --name compat-history --dir history; fi

      - name: Merge, and digest the last 30 nights
        run: |
          # Status 1 says only that some models fail, which is for the gate to judge.
          # A lone artifact is unpacked with no folder of its own.
          mapfile -t shards < <(find shards -maxdepth 2 -name results.json)
          compat report "${shards[@]}" --out nightly || [ $? = 1 ]
          mkdir -p history
          cp nightly/results.json "history/$(date -u +%Y%m%dT%H%M%S).json"
          find history -name '*.json' | sort | head -n -30 | xargs -r rm
          compat digest history/*.json --out nightly >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v7
        with:
          name: compat-history
          path: history
          overwrite: true
      - uses: actions/upload-artifact@v7
        with:
          name: nightly
          path: nightly
          include-hidden-files: true
          overwrite: true

      - name: Gate
        run: compat gate nightly --baseline ci/compat-baseline.json >> "$GITHUB_STEP_SUMMARY"
