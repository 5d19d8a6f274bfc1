#!/bin/sh
# Prints the folder of C headers for the Python that builds the wheel.
set -eu
"$("$(dirname "$0")/python_with.sh" setuptools wheel pip)" -c 'import sysconfig; print(sysconfig.get_path("include"))'
