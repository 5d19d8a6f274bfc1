# shellcheck shell=sh
# Read by the scripts beside it. It moves to the root of the checkout.
cd "$(dirname "$0")/.." || exit
build=${BUILD:-build}

# Usage: build_targets TARGET...
build_targets() {
    cmake -S . -B "$build" -DORRERY_TESTS=ON >/dev/null
    cmake --build "$build" --parallel --target "$@" >/dev/null
}
