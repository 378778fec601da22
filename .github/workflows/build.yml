name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  desktop:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, unpacked: win-unpacked }
          - { system: macos, runner: macos-latest, unpacked: mac-universal }
          - { system: linux, runner: ubuntu-latest, unpacked: linux-unpacked }
    defaults:
      run:
        shell: bash
    env:
      # Without Electron the tests fail, in place of falling back to a browser.
      DREADWARD_E2E_HOST: desktop
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Fetch Electron's runtime
        run: npx --no install-electron

      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Test under a virtual display
        if: runner.os == 'Linux'
        run: |
          # Ubuntu forbids the user namespaces that Chromium's sandbox is made of.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.system }}
          path: test-results

      - run: npm run package
      # An artifact keeps neither links nor file modes, and the unpacked app needs both.
      - name: Archive the unpacked app for Steam
        run: tar -czf "dist/steam-${{ matrix.system }}.tgz" -C dist "${{ matrix.unpacked }}"
        env:
          # Else macOS's tar adds a ._ file beside each that has attributes, and those break the app's signature.
          COPYFILE_DISABLE: '1'
      - uses: actions/upload-artifact@v4
        with:
          name: dreadward-${{ matrix.system }}
          if-no-files-found: error
          path: |
            dist/Dreadward-*
            dist/steam-*.tgz
