# Not yet run. It builds unsigned packages, and for a tag attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    # The oldest with WebKitGTK 4.1, since a package needs the C library that it was built with, or a later one.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: make package
      - name: Install the package and call the example
        run: |
          sudo apt-get install -y ./target/package/*.deb
          cd "$RUNNER_TEMP"
          toolbooth demo --write-example shop.toolbooth.json
          toolbooth call shop.toolbooth.json parts.check_stock --args '{"part":"pump"}'
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/package/*.deb
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: macos, runner: macos-latest, bundle: dmg, installer: dmg, program: toolbooth }
          - { name: windows, runner: windows-latest, bundle: nsis, installer: exe, program: toolbooth.exe }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: npm --prefix ui ci && npm --prefix ui run build
      - name: Gather the licence notices
        run: |
          mkdir -p target/package
          node packaging/notices.mjs >target/package/NOTICES.txt
      - name: Build the studio's installer
        run: |
          npx --yes @tauri-apps/cli@2 build --config packaging/tauri.bundle.json --bundles ${{ matrix.bundle }} -- --locked
          cp target/release/bundle/${{ matrix.bundle }}/*.${{ matrix.installer }} target/package
      - name: Build the command line and call the example
        run: |
          cargo build --locked --release --package toolbooth
          target/release/toolbooth call examples/repair-shop.en.toolbooth.json parts.check_stock --args '{"part":"pump"}'
          cp LICENSE target/release/${{ matrix.program }} target/package
          cd target/package
          tar -czf "toolbooth-${{ matrix.name }}-$RUNNER_ARCH.tar.gz" ${{ matrix.program }} LICENSE NOTICES.txt
          rm ${{ matrix.program }} LICENSE NOTICES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/package
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
