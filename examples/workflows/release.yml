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

jobs:
  gate:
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

      - uses: ./.compat
        with:
          candidate: ${{ steps.build.outputs.candidate }}
          suite: flowvision
          baseline: ci/compat-baseline.json
          require-clean: ${{ inputs.require-clean }}
