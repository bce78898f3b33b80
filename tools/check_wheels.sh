#!/bin/sh
# Check that an install needs no compiler on the computers that players have. Usage: tools/check_wheels.sh BIN, where
# BIN is a folder that has uv. An install picks the newest versions, wheel or no wheel, so those are picked first.
set -eu
uv=$1/uv
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

check() {
    for python in 3.11 3.13; do
        target="--quiet --python-platform $2 --python-version $python --no-header --no-annotate"
        "$uv" pip compile $target pyproject.toml >"$work/picked.txt"
        "$uv" pip compile $target --only-binary :all: "$work/picked.txt" >/dev/null
    done
    echo "Every dependency has a wheel for $1."
}

check "Windows x64" x86_64-pc-windows-msvc
MACOSX_DEPLOYMENT_TARGET=13.0 check "macOS 13 on Intel" x86_64-apple-darwin
MACOSX_DEPLOYMENT_TARGET=14.0 check "macOS 14 on Apple silicon" aarch64-apple-darwin
