#!/bin/sh
# Draws the app's PNG icons from icon.svg. They are kept in git, so that a build needs neither rsvg-convert
# nor pngquant.
set -eu
cd "$(dirname "$0")/../icons"

# Usage: draw FILE PIXELS PERCENT_FILLED
draw() {
    art=$(($2 * $3 / 100))
    margin=$((($2 - art) / 2))
    rsvg-convert --background-color '#171e31' --page-width "$2" --page-height "$2" \
        --width "$art" --height "$art" --left "$margin" --top "$margin" --output "$1" icon.svg
    pngquant --force --strip --nofs --output "$1" 32 "$1"
}

draw app-192.png 192 88
draw app-512.png 512 88
draw apple-touch.png 180 82
# A launcher may cut away all but the circle that is 80% of the width.
draw maskable-512.png 512 70
