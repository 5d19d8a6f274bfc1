#!/bin/sh
# Usage: test_prefix.sh BUILD_FOLDER
# Installs to a prefix that the build has never heard of, checks what is there, and moves it to ORRERY_PREFIX.
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

build=$1
prefix="$(pwd -P)/my games"

# With the one component named, the manifest of a real installation is left alone.
install_as() {
    cmake --install "$build" --component Unspecified --prefix "$1" >/dev/null
}
manifest=$build/install_manifest_Unspecified.txt

install_as "my games"
if grep -v "^$prefix/" "$manifest"; then fail "Those are outside the prefix."; fi
for file in bin/orrery include/orrery/orrery.h "$ORRERY_LIBDIR/liborrery.a" "$ORRERY_LIBDIR/liborrery.so" \
    "$ORRERY_LIBDIR/liborrery.so.0" share/man/man6/orrery.6 share/bash-completion/completions/orrery \
    share/zsh/site-functions/_orrery share/fish/vendor_completions.d/orrery.fish \
    share/icons/hicolor/scalable/apps/orrery.svg share/doc/orrery/LICENSE share/doc/orrery/licences.txt \
    share/doc/orrery/docs/play/rules.md; do
    [ -s "$prefix/$file" ] || fail "$file is not installed"
done
if grep -r -l -I -F -e "$project/src" -e "$project/include" -e "$build/" "$prefix/$ORRERY_LIBDIR"; then
    fail "Those name the checkout."
fi

entry=share/applications/orrery.desktop
unit=lib/systemd/system/orrery.service
has_line() { grep -q -F "$2" "$1" || fail "$1 does not say: $2"; }

has_line "$prefix/$entry" "Exec=\"$prefix/bin/orrery\" serve --open"
has_line "$prefix/$unit" "ExecStart=\"$prefix/bin/orrery\" serve "
desktop-file-validate "$prefix/$entry"
if command -v systemd-analyze >/dev/null; then
    systemd-analyze verify --man=no "$prefix/$unit"
else
    echo "There is no systemd here, so the unit is not verified."
fi

# A package is staged in one place, and runs in another.
DESTDIR=$scratch/staged install_as /usr
has_line "staged/usr/$entry" "Exec=/usr/bin/orrery serve --open"
has_line "staged/usr/$unit" "ExecStart=/usr/bin/orrery serve "
has_line "staged/usr/$ORRERY_LIBDIR/pkgconfig/orrery.pc" "prefix=/usr"

rm -rf "$ORRERY_PREFIX"
mv "$prefix" "$ORRERY_PREFIX"
