#!/bin/sh
# Usage: python_with.sh MODULE...
# Prints a Python that has the modules. The first on the path may not see the system's packages.
set -eu

for python in python3 /usr/bin/python3; do
    if "$python" -c "$(printf 'import %s\n' "$@")" 2>/dev/null; then
        command -v "$python"
        exit
    fi
done
echo "No Python has all of these modules: $*. See scripts/setup.sh." >&2
exit 1
