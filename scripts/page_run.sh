#!/bin/sh
# Usage: page_run.sh BUILD_FOLDER ENTRY [NODE_FLAG...]
# Runs a TypeScript file of web/, such as tests/all.ts, against the program and the site in a build folder.
set -eu

ORRERY_BUILD=$(cd "${1:?usage: page_run.sh BUILD_FOLDER ENTRY [NODE_FLAG...]}" && pwd)
export ORRERY_BUILD
entry=${2:?usage: page_run.sh BUILD_FOLDER ENTRY [NODE_FLAG...]}
shift 2

"$(dirname "$0")/npm_install.sh"
cd "$(dirname "$0")/../web"

# Node 18 cannot run TypeScript. From this folder the bundle still finds the packages.
bundle=node_modules/.cache/orrery/${entry%.ts}.mjs
node_modules/.bin/esbuild "$entry" --bundle --packages=external --platform=node --format=esm --target=node18 \
    --sourcemap --log-level=warning --outfile="$bundle"
exec node --enable-source-maps "$@" "$bundle"
