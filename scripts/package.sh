#!/bin/sh
# Usage: package.sh BUILD_FOLDER
# Writes the .deb, the static site, the wheel, the npm package and the source of a finished build to its packages/ folder.
set -eu
umask 022

build=$(cd "${1:?usage: package.sh BUILD_FOLDER}" && pwd)
project=$(cd "$(dirname "$0")/.." && pwd)
packages=$build/packages
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")

rm -rf "$packages"
cpack --config "$build/CPackConfig.cmake" -B "$packages" \
    ${MAINTAINER:+-D "CPACK_DEBIAN_PACKAGE_MAINTAINER=$MAINTAINER"} >/dev/null
rm -r "$packages/_CPack_Packages"

tar -c -z -f "$packages/orrery-site-$version.tar.gz" -C "$build" --transform "s/^site/orrery-site-$version/" \
    --sort=name --owner=0 --group=0 --numeric-owner --mode=a+rX site

"$project/bindings/python/build.sh" "$packages"
"$project/bindings/js/build.sh" "$build" "$packages"

if [ -e "$project/.git" ]; then
    git -C "$project" archive --prefix "orrery-$version/" -o "$packages/orrery-$version.tar.gz" HEAD
    git -C "$project" diff --quiet HEAD || echo "The source archive lacks what is not committed." >&2
else
    echo "There is no source archive, since this is not a git checkout." >&2
fi
ls -d "$1"/packages/*
