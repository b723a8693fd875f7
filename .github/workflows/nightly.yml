name: Nightly

on:
  schedule:
    - cron: 17 3 * * *
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  release:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 120
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - name: Install the drivers and Maven
        run: config/setup.sh
      # A cache is saved only by a job that succeeds, so this is the last good release.
      - name: Restore the previous release
        uses: actions/cache@v4
        with:
          path: out/previous
          key: release-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: release-
      - name: Pack from upstream's newest commits
        run: |
          ./pack --stages all --latest --strict \
            --var version="$(date -u +%Y.%m.%d)" --var previous="$(readlink -e out/previous || true)"
          rm -rf out/previous
          cp -r out/release out/previous
      - name: Keep the release
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: out/release/
          if-no-files-found: error
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: logs/
