# Gates each pull request on ten minutes of the release suite, and keeps one comment on it up to date.
name: compat on pull requests

on:
  pull_request:
  # A pull request can read the caches of the default branch, but not those of other pull requests.
  push:
    branches: [main, master]

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

permissions:
  contents: read
  pull-requests: write

env:
  # Written out, because a pull request from a fork gets no repository variables.
  COMPAT_REPOSITORY: your-org/compat

jobs:
  zoo:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.COMPAT_REPOSITORY }}
          path: .compat

      # Your own script: it builds OneFlow and prints the wheel's path.
      - id: build
        run: |
          candidate=$(ci/build-wheel)
          echo "candidate=$candidate" >> "$GITHUB_OUTPUT"

      - id: compat
        uses: ./.compat
        with:
          candidate: ${{ steps.build.outputs.candidate }}
          suite: release
          within: 600
          baseline: ci/compat-baseline.json

      # A fork's token may not comment; there the step summary has the same text.
      - name: Comment
        if: >-
          !cancelled() && steps.compat.outputs.comment-file &&
          github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          COMMENT: ${{ steps.compat.outputs.comment-file }}
        run: |
          # Every workflow comments as the same user, so ours is told by its first line. Give each job its own.
          export MARKER="<!-- compat: zoo -->"
          { echo "$MARKER"; cat "$COMMENT"; } > "$COMMENT.marked"
          issues=repos/$GITHUB_REPOSITORY/issues
          ours=$(gh api --paginate "$issues/$NUMBER/comments" \
            --jq '.[] | select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARKER))) | .id')
          if [ -n "$ours" ]; then
            gh api --silent --method PATCH "$issues/comments/${ours%%$'\n'*}" --field "body=@$COMMENT.marked"
          else
            gh api --silent --method POST "$issues/$NUMBER/comments" --field "body=@$COMMENT.marked"
          fi
