#!/bin/sh
# Usage: setup.sh GROUP...
# Checks for what the named groups need. On Debian and Ubuntu it installs what is missing; elsewhere it names it.
set -eu

# Debian puts chess engines here, which is not on root's path.
PATH=$PATH:/usr/games

# A line a need: its group, its Debian package, and a command that succeeds when it is there.
needs() {
    cat <<'END'
build    gcc                     has_program "${CC:-cc}"
build    libc6-dev               has_header stdio.h
build    cmake                   has_program cmake
build    ninja-build             has_program ninja
build    pkg-config              has_program pkg-config
build    libpopt-dev             has_library popt
build    libedit-dev             has_library libedit
build    libuv1-dev              has_library libuv
build    libllhttp-dev           has_header llhttp.h -I/usr/include/llhttp -I/usr/share/include/llhttp
build    libwslay-dev            has_header wslay/wslay.h
build    libssl-dev              has_library libcrypto
build    libqrcodegen-dev        has_library qrcodegen
build    libjansson-dev          has_library jansson
build    libsodium-dev           has_library libsodium
build    libsqlite3-dev          has_library sqlite3
build    libpq-dev               has_library libpq
build    libutf8proc-dev         has_library libutf8proc
build    libcurl4-openssl-dev    has_library libcurl
build    libzxcvbn-dev           has_header zxcvbn.h -I/usr/include/zxcvbn
page     clang                   has_program clang
page     lld                     has_wasm_linker
page     wasi-libc               has_wasi_libc
page     libclang-rt-dev-wasm32  has_wasm_runtime
page     nodejs                  has_program node
page     npm                     has_program npm
test     libcmocka-dev           has_library cmocka
test     zlib1g-dev              has_library zlib
test     libbrotli-dev           has_library libbrotlidec
test     stockfish               has_program stockfish
test     polyglot                has_program polyglot
test     pgn-extract             has_program pgn-extract
test     python3-websockets      has_python_with websockets
test     postgresql              has_postgres
test     procps                  has_program pgrep
test     g++                     has_program "${CXX:-c++}"
test     git                     has_program git
test     desktop-file-utils      has_program desktop-file-validate
test     python3-numpy           has_python_with numpy websockets
python   python3-dev             has_python_headers
python   python3-pip             has_python_with pip
python   python3-setuptools      has_python_with setuptools pip
python   python3-wheel           has_python_with wheel pip
browser  chromium                has_chromium
other-browsers  firefox-esr        has_program firefox-esr
other-browsers  webkit2gtk-driver  has_program WebKitWebDriver
other-browsers  xvfb               has_program xvfb-run
other-browsers  xauth              has_program xauth
format   nodejs                  has_program node
format   npm                     has_program npm
format   clang-format            has_program clang-format
lint     clang-tidy              has_program clang-tidy
lint     shellcheck              has_program shellcheck
lint     mypy                    has_python_with mypy numpy websockets
lint     python3-pyflakes        has_python_with pyflakes
bench    stockfish               has_program stockfish
bench    time                    test -x /usr/bin/time
bench    pgn-extract             has_program pgn-extract
fuzz     clang                   has_program clang
fuzz     libclang-rt-dev         has_fuzzer_runtime
strength fairymax                has_program fairymax
strength fairy-stockfish         has_program fairy-stockfish
strength stockfish               has_program stockfish
strength git                     has_program git
package  dpkg-dev                has_program dpkg-shlibdeps
package  file                    has_program file
package  git                     has_program git
root     debootstrap             has_program debootstrap
arm      gcc-aarch64-linux-gnu   has_program aarch64-linux-gnu-gcc
arm      libc6-dev-arm64-cross   CC=aarch64-linux-gnu-gcc has_header stdio.h
arm      qemu-user               has_program qemu-aarch64
END
}

has_program() { command -v "${1%% *}"; }
has_library() { pkg-config --exists "$1"; }
# shellcheck disable=SC2086 # CC may be several words, such as "ccache gcc".
has_header() { echo "#include <$1>" | ${CC:-cc} ${CFLAGS:-} ${2:-} ${3:-} -E -; }
has_chromium() {
    has_program "${CHROMIUM:-chromium-headless-shell}" || has_program chromium || has_program chromium-browser ||
        has_program google-chrome
}
has_python_with() { "$(dirname "$0")/python_with.sh" "$@"; }
has_python_headers() { test -f "$("$(dirname "$0")/python_headers.sh")/Python.h"; }
has_postgres() { "$(dirname "$0")/postgres.sh" find; }
has_wasm_linker() { has_program "$(clang --target=wasm32-wasi -print-prog-name=wasm-ld)"; }
has_wasi_libc() { echo "#include <wasi/api.h>" | clang --target=wasm32-wasi -E -; }
has_wasm_runtime() { test -f "$(clang --target=wasm32-wasi -print-libgcc-file-name)"; }
has_fuzzer_runtime() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' | clang -fsanitize=fuzzer,address -x c -o /dev/null -
}

is_offered() { LC_ALL=C apt-cache policy "$1" | grep -q 'Candidate: [0-9]'; }

# The name under which this system offers a package.
local_name() {
    case $1 in
    libclang-rt-dev*)
        # It has to match the clang in use. A clang that is yet to come is the default one, as is this package.
        version=$(clang -dumpversion 2>/dev/null | cut -d . -f 1)
        matching=libclang-rt-$version-${1#libclang-rt-}
        if is_offered "$matching"; then echo "$matching"; else echo "$1"; fi
        ;;
    libllhttp-dev)
        if is_offered "$1"; then echo "$1"; else echo node-llhttp; fi
        ;;
    chromium)
        # The shell has no windows to open, and so runs the page's tests in about half the time.
        if is_offered chromium-headless-shell; then
            echo chromium-headless-shell
        elif is_offered chromium; then
            echo chromium
        else
            echo chromium-browser
        fi
        ;;
    *) echo "$1" ;;
    esac
}

fail() {
    echo "$*" >&2
    exit 1
}

missing_packages() {
    needs | while read -r group package check; do
        case " $* " in
        *" $group "*) eval "$check" </dev/null >/dev/null 2>&1 || echo "$package" ;;
        esac
    done | sort -u | paste -s -d ' ' -
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Their Node.js is older than 18. A derivative, such as Linux Mint, names the release that it is based on.
refuse_old_system() (
    release=${OS_RELEASE:-/etc/os-release}
    # shellcheck source=/dev/null
    [ ! -r "$release" ] || . "$release"
    case ${UBUNTU_CODENAME:-${DEBIAN_CODENAME:-${VERSION_CODENAME:-}}} in
    stretch | buster | bullseye | xenial | bionic | focal | jammy)
        fail "${PRETTY_NAME:-This system} is too old: Orrery builds on Debian 12, Ubuntu 24.04 and later." \
            "Nothing was installed. To go on anyway, install recent versions of these yourself: $*"
        ;;
    esac
)

install_packages() {
    refuse_old_system "$@"
    has_program apt-get >/dev/null ||
        fail "Orrery needs these packages, or your system's equivalents of them: $*"
    if [ "$(id -u)" -eq 0 ]; then
        echo "Installing with apt: $*"
    elif has_program sudo >/dev/null; then
        echo "Installing with apt, through sudo: $*"
    else
        fail "Orrery needs some packages, and there is no sudo. As root, run: apt-get install $*"
    fi
    # One unreachable source fails the update, though the others may have all that we need.
    as_root apt-get update -qq || echo "apt could not update all its lists; going on with those that it has."
    for package; do
        shift
        set -- "$@" "$(local_name "$package")"
    done
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" </dev/null ||
        fail "apt could not install: $*"
}

for group in "$@"; do
    needs | grep -q "^$group " || fail "setup.sh: there is no group '$group'"
done

missing=$(missing_packages "$@")
if [ -n "$missing" ]; then
    # shellcheck disable=SC2086 # A word a package.
    install_packages $missing >&2
    missing=$(missing_packages "$@")
    [ -z "$missing" ] || fail "Installed, but still not found (check PATH, CC and PKG_CONFIG_PATH): $missing"
fi
