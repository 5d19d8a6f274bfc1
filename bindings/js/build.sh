#!/bin/sh
# Usage: build.sh BUILD_FOLDER OUTPUT_FOLDER
# Writes the npm package, orrery-chess-VERSION.tgz, from a finished build's WASM.
set -eu

build=$(cd "${1:?usage: build.sh BUILD_FOLDER OUTPUT_FOLDER}" && pwd)
output=$(cd "${2:?usage: build.sh BUILD_FOLDER OUTPUT_FOLDER}" && pwd)
cd "$(dirname "$0")"
PATH=$PWD/../../web/node_modules/.bin:$PATH
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

networks=$(find ../../src/engine/eval/networks -name '*.nnue' -printf '"%f"\n' | sed 's/\.nnue//' | sort | paste -s -d ,)
esbuild public/index.ts --bundle --splitting --format=esm --target=es2022 --log-level=warning --outdir="$stage" \
    --alias:engine.wasm="$build/web/wasm/src/wasm/engine.wasm" --loader:.wasm=binary --loader:.nnue=binary \
    --define:NETWORKS="[$networks]" --minify-whitespace

# Only public/ is promised. Node's own way of finding modules wants each import's extension.
tsc --noEmit false --declaration --emitDeclarationOnly --outDir "$stage/types"
rm -r "$stage/types/src" "$stage/types/public/convert.d.ts" "$stage/types/public/positions.d.ts"
sed -i 's|from "\(\./[a-z]*\)"|from "\1.js"|' "$stage"/types/public/*.d.ts

cp package.json README.md ../../LICENSE ../../web/scripts/wasi-libc.txt "$stage"
cd "$stage"
npm pkg set version="$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")"
npm pack --silent --pack-destination "$output" >/dev/null
