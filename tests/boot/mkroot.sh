#!/bin/sh
# Builds an ext4 image of a small Debian with systemd and the game's libraries, but not the game.
# It is the host's release. Needs root, or user namespaces. Usage: mkroot.sh IMAGE
set -eu
image=$(realpath -m "$1")
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

# The host's own apt settings, which may name a proxy.
settings=$(mktemp)
trap 'rm -f "$settings"' EXIT
apt-config dump Acquire::http Acquire::Check-Valid-Until Acquire::Check-Date >"$settings"

# shellcheck disable=SC2016 # mmdebstrap gives the hook its $1
mmdebstrap --quiet --variant=essential --aptopt="$settings" \
    --include=systemd,systemd-sysv,udev,dbus,libpam-systemd,kmod \
    --include=libdrm2,libevdev2,libpng16-16,libasound2,libjpeg62-turbo,libsndfile1 \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' \
    --customize-hook='echo kiosk >"$1/etc/hostname"; : >"$1/etc/resolv.conf"' \
    --format=tar "$release" "$image.tar"
unpacked=$(mktemp -d)
trap 'rm -rf "$settings" "$unpacked" "$image.tar"' EXIT
# shellcheck disable=SC2016 # one fakeroot must see both commands
fakeroot sh -ec 'tar -xf "$1.tar" -C "$2"; /sbin/mke2fs -q -F -t ext4 -d "$2" "$1" 400M' \
    sh "$image" "$unpacked"
