#!/bin/sh
# Usage: packages.sh BUILD_FOLDER
# Random playouts through the Python and npm packages, as they are installed, beside python-chess and chess.js.
set -eu

project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$project/bindings/python/build.sh" "$work"
"$project/bindings/js/build.sh" "${1:?usage: packages.sh BUILD_FOLDER}" "$work"
cd "$work"

python=$("$project/scripts/python_with.sh" pip)
"$python" -m pip install --quiet --no-index --root-user-action ignore --target site ./orrery_chess-*.whl
PYTHONPATH=site${PYTHONPATH:+:$PYTHONPATH} "$python" "$project/bench/playouts.py"

echo '{}' >package.json
npm install --offline --no-audit --no-fund --silent ./orrery-chess-*.tgz "$project/web/node_modules/chess.js" --ignore-scripts
cp "$project/bench/playouts.mjs" .
node playouts.mjs
