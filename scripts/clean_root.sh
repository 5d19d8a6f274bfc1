#!/bin/sh
# Usage, as root: clean_root.sh FOLDER [STEP...]
# Proves the README on a Debian or Ubuntu that has only git and make. The steps, which are all run if none is named:
#   clone    clones the commit that is checked out here afresh; without this step, the last clone is updated
#   play     runs `make play`, and asks for the page
#   package  runs `make package`
#   deb      installs that package in a second clean root, which has no checkout, and plays both games
#   test     runs `make test`
# FOLDER keeps the roots for the next run. The Debian release, its mirror, npm's registry, proxies and
# certificates are the host's own, unless SUITE (such as trixie) or MIRROR is set. An Ubuntu needs both, and its
# keyring on the host. Its Chromium is a snap, which cannot run in a root, so there CHROMIUM must name another.
set -eu

fail() {
    echo "$*" >&2
    exit 1
}

[ $# -ge 1 ] || fail "usage: clean_root.sh FOLDER [STEP...]"
[ "$(id -u)" -eq 0 ] || fail "Only root can make and enter a clean root."
project=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1"
folder=$(cd "$1" && pwd)
shift
steps=${*:-clone play package deb test}
for step in $steps; do
    case $step in clone | play | package | deb | test) ;; *) fail "There is no step '$step'." ;; esac
done

host_source() {
    apt-get indextargets --format "\$($1)" 'Label: Debian' 'Identifier: Packages' | head -n 1 | grep . ||
        fail "This host has no list from a Debian mirror. Run apt-get update, or set SUITE and MIRROR."
}

make_base() {
    "$project/scripts/setup.sh" root
    suite=${SUITE:-$(host_source CODENAME)}
    mirror=${MIRROR:-$(host_source REPO_URI)}
    rm -rf "$folder/unfinished"
    # Ubuntu's releases all have one script, which an older debootstrap knows only by an older name.
    case $mirror in *ubuntu*) components=main,universe script=gutsy ;; *) components=main script=$suite ;; esac
    debootstrap --variant=minbase --include=git,make --components="$components" \
        "$suite" "$folder/unfinished" "$mirror" "$script" \
        >"$folder/base.log" || fail "debootstrap failed; see $folder/base.log"
    apt-config dump | grep -i '^Acquire::.*proxy' >"$folder/unfinished/etc/apt/apt.conf.d/host-proxy" || true
    echo force-unsafe-io >"$folder/unfinished/etc/dpkg/dpkg.cfg.d/disposable"
    mv "$folder/unfinished" "$folder/base"
}

# inside ROOT COMMAND: mounts and processes belong to a namespace of their own, and so end with the command.
inside() (
    root=$1
    set -- sh -ec "$2"
    cp /etc/resolv.conf /etc/hosts "$root/etc/"
    if [ -f "${NODE_EXTRA_CA_CERTS:-}" ]; then
        cp "$NODE_EXTRA_CA_CERTS" "$root/etc/host-certificates.pem"
        set -- NODE_EXTRA_CA_CERTS=/etc/host-certificates.pem "$@"
    fi
    if registry=$(npm config get registry 2>/dev/null); then set -- "npm_config_registry=$registry" "$@"; fi
    for name in http_proxy https_proxy no_proxy JOBS CHROMIUM; do
        if value=$(printenv "$name"); then set -- "$name=$value" "$@"; fi
    done
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --kill-child sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        mount --rbind /sys "$0/sys"
        exec chroot "$0" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@"' "$root" "$@"
)

install_deb() {
    player=$folder/player
    rm -rf "$player"
    cp -a "$folder/base" "$player"
    cp "$builder"/root/orrery/build/packages/*.deb "$player/tmp/orrery.deb"
    cp "$project/tests/install/plays.sh" "$project/tests/install/page_answers.sh" "$player/tmp/"
    inside "$player" 'apt-get update -qq
        export DEBIAN_FRONTEND=noninteractive
        apt-get install -y -qq --no-install-recommends /tmp/orrery.deb >/dev/null
        /tmp/plays.sh orrery'
}

builder=$folder/builder
[ -d "$folder/base" ] || make_base
[ -d "$builder" ] || cp -a "$folder/base" "$builder"

git -C "$project" bundle create --quiet "$builder/root/orrery.bundle" HEAD
case " $steps " in *" clone "*) rm -rf "$builder/root/orrery" ;; esac
inside "$builder" 'cd
    [ -d orrery ] || git -c advice.detachedHead=false clone --quiet orrery.bundle orrery
    cd orrery && git fetch --quiet origin HEAD && git checkout --quiet FETCH_HEAD'

for step in $steps; do
    case $step in
    play) inside "$builder" 'cd ~/orrery && tests/install/page_answers.sh make play PORT=0' ;;
    package) inside "$builder" 'cd ~/orrery && make package' ;;
    deb) install_deb ;;
    test) inside "$builder" 'cd ~/orrery && make test' ;;
    esac
    echo "== $step: passed"
done
