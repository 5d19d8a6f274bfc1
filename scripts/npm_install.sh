#!/bin/sh
# Installs the page's packages, unless they were installed from this very lock file.
set -eu
cd "$(dirname "$0")/../web"

if ! node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'; then
    echo "Building the page needs Node.js 18 or later, not $(node --version)" >&2
    exit 1
fi

installed=node_modules/.installed-lock.json
if ! cmp -s package-lock.json "$installed"; then
    echo "Installing the page's packages with npm" >&2
    npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error >&2
    cp package-lock.json "$installed"
fi
