# Go or no-go for a release, started by hand.
name: compat before a release

on:
  workflow_dispatch:
    inputs:
      require-clean:
        description: The release promises full compatibility
        type: boolean
        default: false

permissions:
  contents: read

env:
  COMPAT_REPOSITORY: your-org/compat

jobs:
  gate:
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

      - uses: ./.compat
        with:
          candidate: ${{ steps.build.outputs.candidate }}
          suite: release
          baseline: ci/compat-baseline.json
          require-clean: ${{ inputs.require-clean }}
