#!/bin/sh
# Usage: build.sh OUTPUT_FOLDER
# Writes the wheel, with only what Debian packages. It builds from a copy, so that no stale file can get in.
set -eu

output=$(cd "${1:?usage: build.sh OUTPUT_FOLDER}" && pwd)
cd "$(dirname "$0")/../.."
python=$(scripts/python_with.sh setuptools wheel pip)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -r --parents CMakeLists.txt LICENSE MANIFEST.in pyproject.toml setup.py include src bindings/python "$stage"
"$python" -m pip wheel --quiet --no-build-isolation --no-deps --no-index --no-cache-dir --wheel-dir "$output" "$stage"
