#!/bin/sh
# A CMake project builds the library as part of itself, and gets nothing else of ours.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

# A repository of its own holds changes that are not yet committed, and works where the project has no .git.
mkdir repository
for part in CMakeLists.txt cmake include src; do cp -R "$project/$part" repository/; done
(
    cd repository
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    git init --quiet --initial-branch main
    git add .
    git -c user.name=test -c user.email=test@orrery.invalid commit --quiet -m "Copy the library"
)

unset CFLAGS CMAKE_BUILD_TYPE
build_consumer -DREPOSITORY="file://$scratch/repository" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
if needs_shared_library build/moves; then fail "orrery::orrery should be static unless asked."; fi

if grep -E '^(NODE|PKG_CONFIG_EXECUTABLE|CMAKE_INSTALL_LIBDIR|CPACK_.*):|^CMAKE_BUILD_TYPE:.*=.' \
    build/CMakeCache.txt; then
    fail "Those were looked for or set, though only the library was wanted."
fi
command=$(grep '"command".*moves\.dir' build/compile_commands.json)
flags=$(echo "$command" | tr ' ' '\n' | grep '^-' | grep -v -x -e -o -e -c -e '-I.*/include' || true)
[ -z "$flags" ] || fail "Our flags reach the other project: $flags"

cmake --install build --prefix installed
[ ! -e installed ] || fail "Installing the other project installs ours."
