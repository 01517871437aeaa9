#!/usr/bin/env bash
# deb.sh BINARIES OUT: packs the two binaries of the folder BINARIES as a Debian package, in the folder OUT.
set -euo pipefail
binaries=$(realpath "$1")
out=$(realpath -m "$2")
cd "$(dirname "$0")/.."
umask 022

version=$("$binaries/toolbooth" --version | cut -d ' ' -f 2)
maintainer="${DEBFULLNAME:-The Toolbooth authors} <${DEBEMAIL:-$(git log -1 --format=%ae)}>"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Where dpkg's tools expect the package's tree.
root=$work/debian/toolbooth
share=$root/usr/share
doc=$share/doc/toolbooth

# Writes standard input to the file $1.
put() { install -D -m 644 /dev/stdin "$1"; }

install -D -t "$root/usr/bin" "$binaries/toolbooth" "$binaries/toolbooth-studio"
strip --remove-section=.comment "$root"/usr/bin/*

put "$share/applications/toolbooth-studio.desktop" <packaging/toolbooth-studio.desktop
put "$share/icons/hicolor/scalable/apps/toolbooth.svg" <icons/icon.svg
for size in 32x32 128x128 256x256 512x512; do
  put "$share/icons/hicolor/$size/apps/toolbooth.png" <"icons/$size.png"
done

"$binaries/toolbooth" completions bash | put "$share/bash-completion/completions/toolbooth"
"$binaries/toolbooth" completions fish | put "$share/fish/vendor_completions.d/toolbooth.fish"
"$binaries/toolbooth" completions zsh | put "$share/zsh/vendor-completions/_toolbooth"

gzip -9n <packaging/toolbooth.1 | put "$share/man/man1/toolbooth.1.gz"
ln -s toolbooth.1.gz "$share/man/man1/toolbooth-studio.1.gz"
install -D -m 644 -t "$doc" README.md
# The manual links to the examples and to the licence.
cp -r --no-preserve=mode docs examples "$doc"
install -D -m 644 -t "$doc/packaging/gateway" packaging/gateway/{toolbooth-gateway.service,Dockerfile,compose.yaml}
ln -s copyright "$doc/LICENSE"
printf '%s\n\n%s\n' "$(cat LICENSE)" "The notices of the fonts and libraries inside the programs are in NOTICES.txt.gz." |
  put "$doc/copyright"
node packaging/notices.mjs | gzip -9n | put "$doc/NOTICES.txt.gz"
put "$work/debian/changelog" <<CHANGELOG
toolbooth ($version) stable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -R)
CHANGELOG
gzip -9n <"$work/debian/changelog" | put "$doc/changelog.gz"

sed "1a Maintainer: $maintainer" packaging/control | put "$work/debian/control"
mkdir -p "$root/DEBIAN" "$out"
cd "$work"
dpkg-shlibdeps "$root"/usr/bin/*
(cd "$root" && find usr -type f -exec md5sum {} +) | put "$root/DEBIAN/md5sums"
dpkg-gencontrol -P"$root"
dpkg-deb --root-owner-group --build "$root" "$out"
