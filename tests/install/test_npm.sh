#!/bin/sh
# Usage: test_npm.sh BUILD_FOLDER
# The npm package, installed outside the checkout.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

"$project/bindings/js/build.sh" "$1" .
echo '{}' >package.json
npm install --offline --no-audit --no-fund --silent ./orrery-chess-*.tgz
cp "$project"/bindings/js/tests/* .
"$project/web/node_modules/.bin/tsc" --noEmit --strict --module node16 --target es2022 --lib es2022 typed.mts
ORRERY_PROJECT=$project node package.test.mjs
