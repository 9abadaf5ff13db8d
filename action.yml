name: compat
description: Train models on PyTorch and on OneFlow, compare them, and gate on a baseline.

inputs:
  candidate:
    description: A wheel, a Python interpreter, or a release such as oneflow==0.9.0. Empty leaves it to compat.toml.
    default: ""
  suite:
    description: The suite of models.
    default: smoke
  shard:
    description: I/N, to run one part of the suite.
    default: ""
  within:
    description: Seconds. The suite's calls are replayed, and the models that cover most in that time are trained.
    default: ""
  baseline:
    description: A baseline file or a run. Without one, every model has to pass.
    default: ""
  require-clean:
    description: With "true", every finding that has no waiver fails the gate.
    default: "false"
  fail:
    description: With "false", a no-go leaves the step green. A fault of the harness or of the call still fails it.
    default: "true"
  out:
    description: The run's folder.
    default: compat-out
  artifact:
    description: The name of the uploaded folder. A shard adds -I-of-N.
    default: compat

outputs:
  status:
    description: 0 for go, 1 for no-go, 2 for a wrong call or file, 3 for a fault of the harness.
    value: ${{ steps.judge.outputs.status }}
  comment:
    description: Markdown that fits a pull request's comment.
    value: ${{ steps.judge.outputs.comment }}
  comment-file:
    description: A file that holds the same Markdown.
    value: ${{ steps.judge.outputs.comment-file }}

runs:
  using: composite
  steps:
    # The last becomes `python`, and runs compat. OneFlow's wheels go no further than the first.
    - uses: actions/setup-python@v7
      with:
        python-version: |
          3.10
          3.15

    - name: Install compat
      id: install
      shell: bash
      env:
        CANDIDATE: ${{ inputs.candidate }}
        SUITE: ${{ inputs.suite }}
        SHARD: ${{ inputs.shard }}
        WITHIN: ${{ inputs.within }}
        ARTIFACT: ${{ inputs.artifact }}
      run: |
        python -m venv "$RUNNER_TEMP/compat-venv"
        "$RUNNER_TEMP/compat-venv/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
        # Every build has a new wheel or path, which must not cost a new cache of several gigabytes.
        case "$CANDIDATE" in "" | torch | *==*) release=$CANDIDATE ;; *) release=build ;; esac
        sides=$(grep -sE '^ *(candidate|reference) *=' compat.toml || true)
        pins=$(cat "$GITHUB_ACTION_PATH"/compat/{environments/*.py,frameworks/*releases.py} | sha256sum)
        {
          echo "compat=$RUNNER_TEMP/compat-venv/bin/compat"
          echo "home=${COMPAT_HOME:-$RUNNER_TEMP/compat-home}"
          echo "environments=$(echo "$release $sides $(python3.10 -V) $pins" | sha256sum | cut -c 1-16)"
          echo "reference=$(echo "$SUITE $SHARD $WITHIN" | sha256sum | cut -c 1-16)"
          echo "artifact=$ARTIFACT${SHARD:+-${SHARD/\//-of-}}"
        } >> "$GITHUB_OUTPUT"

    - name: Restore the environments
      id: environments
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.install.outputs.home }}/environments
        key: compat-environments-${{ runner.os }}-${{ steps.install.outputs.environments }}

    # compat checks each cached recording against its sources and settings, so any earlier cache will do.
    - name: Restore the reference's recordings
      id: reference
      uses: actions/cache/restore@v6
      with:
        path: |
          ${{ steps.install.outputs.home }}/*
          !${{ steps.install.outputs.home }}/environments
          !${{ steps.install.outputs.home }}/wheels
        key: compat-reference-${{ steps.install.outputs.reference }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: compat-reference-${{ steps.install.outputs.reference }}-

    - name: Run and judge
      id: judge
      shell: bash
      env:
        COMPAT: ${{ steps.install.outputs.compat }}
        COMPAT_HOME: ${{ steps.install.outputs.home }}
        CANDIDATE: ${{ inputs.candidate }}
        SUITE: ${{ inputs.suite }}
        SHARD: ${{ inputs.shard }}
        WITHIN: ${{ inputs.within }}
        BASELINE: ${{ inputs.baseline }}
        REQUIRE_CLEAN: ${{ inputs.require-clean }}
        OUT: ${{ inputs.out }}
      run: |
        case "$REQUIRE_CLEAN" in
          true) clean=--require-clean ;;
          false) clean= ;;
          *) echo "require-clean is true or false, not $REQUIRE_CLEAN" >&2; exit 2 ;;
        esac
        comment=$(mktemp "$RUNNER_TEMP/compat-comment.XXXXXX")
        token=$(python -c "import secrets; print(secrets.token_hex())")
        # Error messages come from the code under test, and must not be read as workflow commands.
        echo "::stop-commands::$token"
        status=0
        "$COMPAT" run --suite "$SUITE" --out "$OUT" ${CANDIDATE:+--candidate "$CANDIDATE"} \
          ${SHARD:+--shard "$SHARD"} ${WITHIN:+--within "$WITHIN"} || status=$?
        if [ "$status" -le 1 ] && [ -n "$BASELINE$clean" ]; then
          status=0
          "$COMPAT" gate "$OUT" --suite "$SUITE" ${BASELINE:+--baseline "$BASELINE"} ${SHARD:+--one-shard} ${clean:+"$clean"} > "$comment" || status=$?
        elif [ "$status" -le 1 ]; then
          # The links of report.md lead into its folder, which a comment does not have.
          sed -E 's/\[(repro|plot)\]\(([^)]*)\)/\2/g' "$OUT/report.md" > "$comment"
        fi
        echo "::$token::"
        if [ "$status" -gt 1 ]; then
          echo "## No-go: compat stopped with status $status, and the job's log says why" > "$comment"
        fi
        cat "$comment" >> "$GITHUB_STEP_SUMMARY"
        {
          echo "status=$status"
          echo "comment-file=$comment"
          echo "comment<<$token.end"
          cat "$comment"
          echo "$token.end"
        } >> "$GITHUB_OUTPUT"

    - name: Save the environments
      if: steps.environments.outputs.cache-hit != 'true' && steps.judge.outputs.status <= 1
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.install.outputs.home }}/environments
        key: ${{ steps.environments.outputs.cache-primary-key }}

    - name: Save the reference's recordings
      uses: actions/cache/save@v6
      with:
        path: |
          ${{ steps.install.outputs.home }}/*
          !${{ steps.install.outputs.home }}/environments
          !${{ steps.install.outputs.home }}/wheels
        key: ${{ steps.reference.outputs.cache-primary-key }}

    - uses: actions/upload-artifact@v7
      with:
        name: ${{ steps.install.outputs.artifact }}
        path: ${{ inputs.out }}
        include-hidden-files: true
        overwrite: true

    # Last, so that a no-go still saves the caches and uploads the tables.
    - name: Go or no-go
      shell: bash
      env:
        STATUS: ${{ steps.judge.outputs.status }}
        FAIL: ${{ inputs.fail }}
      run: |
        if [ "$STATUS" = 1 ] && [ "$FAIL" = false ]; then exit 0; fi
        exit "$STATUS"
