#!/bin/sh
# Usage: test_python.sh ORRERY
# The wheel, installed outside the checkout.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

"$project/bindings/python/build.sh" .
"$("$project/scripts/python_with.sh" pip numpy websockets)" -m venv --system-site-packages --without-pip venv
venv/bin/python -m pip install --quiet --no-index ./orrery_chess-*.whl
ORRERY=$1 PYTHONPATH=$project/tests/nodes venv/bin/python -B -m unittest discover -s "$project/bindings/python/tests"
