# The .deb. scripts/package.sh makes it.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess on a globe, and on three stacked boards")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Orrery plays Spherical Chess, Space Chess and orthodox chess in a browser or
a terminal, against the computer or a friend. It is also a game server, a UCI
engine and a C library.")
# The field is compulsory, and the project has no address. This one is reserved as never being anyone's.
set(CPACK_PACKAGE_CONTACT "The Orrery authors <nobody@orrery.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # a package in "games" may have no program in /usr/bin
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils) # to open the browser
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Without DESTDIR, the files that name the prefix would name CPack's staging folder.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/conventions.cmake)

set(CPACK_SOURCE_GENERATOR "") # its archive would hold whatever lies in the checkout
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
