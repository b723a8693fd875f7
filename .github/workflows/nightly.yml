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
          apt-get install -y -qq --no-install-recommends git ca-certificates curl
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
      - name: Install the drivers and Maven
        run: config/setup.sh
      # A cache is saved only by a job that succeeds, so this is the last green night: its release,
      # its submodules' commits, and the repositories that have those commits.
      - name: Restore the last green night
        uses: actions/cache@v6
        with:
          path: |
            out/previous
            logs/commits.json
            .git/modules
          key: release-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: release-
      - name: Pack from upstream's newest commits
        id: pack
        env:
          WEBHOOK: ${{ secrets.NIGHTLY_WEBHOOK }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          NOTIFY: >-
            [ -z "$WEBHOOK" ] ||
            curl -fsS --retry 3 --max-time 60 -d "The nightly release $PACK_STATUS: $RUN_URL" "$WEBHOOK"
        run: |
          ./pack --stages all --latest --strict --var notify="$NOTIFY" \
            --var version="$(date -u +%Y.%m.%d)" --var previous="$(readlink -e out/previous || true)"
          rm -rf out/previous
          cp -r out/release out/previous
      - name: Find the commit that broke it
        if: ${{ failure() && steps.pack.outcome == 'failure' }}
        run: |
          for submodule in subreps/*; do
            if found=$(./pack bisect "$submodule" --strict --var previous="$(readlink -e out/previous || true)"); then
              printf '\n~~~\n%s\n~~~\n' "$found" | tee -a "$GITHUB_STEP_SUMMARY"
              break
            fi
          done
      - name: Keep the release
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: out/release/
          if-no-files-found: error
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: reports
          path: logs/
