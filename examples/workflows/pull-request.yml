# Gates each pull request on the smoke suite, and keeps one comment on it up to date.
name: compat on pull requests

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  smoke:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.COMPAT_REPOSITORY }}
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
          suite: smoke
          baseline: ci/compat-baseline.json

      # A fork's token may not comment; there the step summary has the same text.
      - name: Comment
        if: ${{ !cancelled() && steps.compat.outputs.comment-file && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          COMMENT: ${{ steps.compat.outputs.comment-file }}
        run: gh pr comment "$NUMBER" --body-file "$COMMENT" --edit-last --create-if-none
