#!/bin/sh
# Set-up says that a system is too old before it calls sudo or apt, and goes on with one that is not.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for program in sudo apt-get apt-cache; do
    printf '#!/bin/sh\necho %s >>"%s/calls"\nexit 1\n' "$program" "$scratch" >"$scratch/$program"
    chmod +x "$scratch/$program"
done

# A compiler that does not exist is something to install.
set_up_on() {
    printf '%s\n' "$@" >"$scratch/os-release"
    if CC=absent-compiler OS_RELEASE=$scratch/os-release PATH=$scratch:$PATH \
        "$project/scripts/setup.sh" build 2>"$scratch/said"; then exit 1; fi
}

set_up_on 'PRETTY_NAME="Ubuntu 22.04.5 LTS"' VERSION_CODENAME=jammy UBUNTU_CODENAME=jammy
grep -q 'Ubuntu 22.04.5 LTS is too old' "$scratch/said"
set_up_on 'PRETTY_NAME="Linux Mint 21.3"' VERSION_CODENAME=virginia UBUNTU_CODENAME=jammy
grep -q 'Linux Mint 21.3 is too old' "$scratch/said"
test ! -e "$scratch/calls"

set_up_on VERSION_CODENAME=trixie
grep -q 'apt could not install' "$scratch/said"
test -e "$scratch/calls"
