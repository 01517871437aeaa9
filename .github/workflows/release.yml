# Not yet run. It builds packages with no certificate, and for a tag attaches them to a draft release.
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
    runs-on: ubuntu-latest
    # The oldest with WebKitGTK 4.1, since a package needs the C library that it was built with, or a later one.
    # An image outlives GitHub's runners of that release.
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make package
      - name: Install the package and call the example
        run: |
          apt-get install -y ./target/package/*.deb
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
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin, bundle: dmg, installer: dmg, program: toolbooth }
          - { name: macos-x64, runner: macos-latest, target: x86_64-apple-darwin, bundle: dmg, installer: dmg, program: toolbooth }
          - { name: windows-x64, runner: windows-latest, target: x86_64-pc-windows-msvc, bundle: nsis, installer: exe, program: toolbooth.exe }
    env:
      BUILT: target/${{ matrix.target }}/release
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable && rustup target add ${{ matrix.target }}
      - run: npm --prefix ui ci && npm --prefix ui run build
      - name: Gather the licence notices
        run: |
          mkdir -p target/package
          node packaging/notices.mjs >target/package/NOTICES.txt
      - name: Build the studio's installer
        run: |
          npx --yes @tauri-apps/cli@2 build --config packaging/tauri.bundle.json --target ${{ matrix.target }} --bundles ${{ matrix.bundle }} -- --locked
          cp "$BUILT"/bundle/${{ matrix.bundle }}/*.${{ matrix.installer }} target/package
      - name: Let the runner start an Intel program
        if: matrix.target == 'x86_64-apple-darwin'
        run: sudo softwareupdate --install-rosetta --agree-to-license
      - name: Build the command line and call the example
        run: |
          cargo build --locked --release --package toolbooth --target ${{ matrix.target }}
          "$BUILT"/toolbooth call examples/repair-shop.en.toolbooth.json parts.check_stock --args '{"part":"pump"}'
          cp LICENSE "$BUILT"/${{ matrix.program }} target/package
          cd target/package
          tar -czf "toolbooth-${{ matrix.name }}.tar.gz" ${{ matrix.program }} LICENSE NOTICES.txt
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
