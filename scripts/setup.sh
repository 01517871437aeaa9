#!/usr/bin/env bash
# Installs what is missing to build and run Toolbooth on Debian or Ubuntu. With --tests or --bench, also what
# those need.
set -euo pipefail
cd "$(dirname "$0")/.."

rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
oldest_node=20.19
node_release=latest-v22.x

packages=(build-essential ca-certificates curl pkg-config libwebkit2gtk-4.1-dev librsvg2-dev libdbus-1-dev
  espeak-ng gstreamer1.0-plugins-base gstreamer1.0-plugins-good)
test_packages=(webkit2gtk-driver xvfb xauth xdotool procps dbus-x11 gnome-keyring python3-venv redis-server)
bench_packages=(python3-yaml time nginx-light wrk)

# Whether version $1 is at least version $2.
at_least() { [ -n "$1" ] && [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so no system package is installed. See the README." >&2
    return
  fi
  local missing=() as_root=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

install_rust() {
  at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$rust_version" && return
  echo "Installing Rust $rust_version for this folder"
  command -v rustup >/dev/null ||
    curl --proto '=https' -fsSL https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain "$rust_version"
  PATH="$HOME/.cargo/bin:$PATH" rustup override set "$rust_version"
}

install_node() {
  command -v npm >/dev/null && at_least "$(node --version 2>/dev/null | tr -d v)" "$oldest_node" && return
  echo "Installing Node.js into .tools/node"
  local site="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$node_release" system cpu listed
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  cpu=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  listed=$(curl -fsSL "$site/SHASUMS256.txt" | grep -- "-$system-$cpu\.tar\.gz$")
  mkdir -p .tools/node
  curl -fsSL -o .tools/node.tar.gz "$site/${listed##* }"
  echo "${listed%% *}  .tools/node.tar.gz" | sha256sum --check --quiet
  tar -xzf .tools/node.tar.gz -C .tools/node --strip-components 1
  rm .tools/node.tar.gz
}

# A test runs the FastAPI receiver that the studio generates.
install_fastapi() {
  [ -x .tools/python/bin/uvicorn ] && return
  python3 -m venv .tools/python
  .tools/python/bin/pip install --quiet 'fastapi>=0.115' 'pydantic>=2,<3' uvicorn
}

if [ "${1:-}" = --tests ]; then
  install_packages "${packages[@]}" "${test_packages[@]}"
  install_fastapi
elif [ "${1:-}" = --bench ]; then
  install_packages "${packages[@]}" "${test_packages[@]}" "${bench_packages[@]}"
else
  install_packages "${packages[@]}"
fi
install_rust
install_node
