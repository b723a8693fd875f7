name: Push

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: push-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    # The drivers and tools are Debian 12's. The init process reaps what the tests kill, and the
    # host name keeps the tests' Slurm on loopback.
    container:
      image: debian:12
      options: --init --hostname localhost
    timeout-minutes: 60
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
      # .ci/run fetches the Windows JDK with it, and would else skip the tests under Wine.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: /root/.m2/repository
          key: maven-${{ hashFiles('**/pom.xml') }}
          restore-keys: maven-
      - name: Fetch the pinned registries
        run: ./pack --setup --stages PullUpstream
      - run: .ci/run
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: reports
          path: |
            logs/
            */*/target/surefire-reports/

  # No OpenCL driver is installed on these, so the pipeline stops at Compile.
  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            pack: ./pack.cmd
          - os: macos-latest
            pack: ./pack
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PACK: ${{ matrix.pack }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Fetch the pinned registries
        run: '"$PACK" --stages PullUpstream'
      - name: Build the bindings
        run: '"$PACK" --stages Compile --strict'
      - name: A second run has nothing to do
        run: '"$PACK" --stages Compile --dry-run | tee dry-run.txt && grep -q "^Nothing to do" dry-run.txt'
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: reports-${{ matrix.os }}
          path: logs/
