# Runs on the staged files, and puts them as Debian expects.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

# Debian demands a changelog, whose date is in English whatever the locale.
set(changelog "${share}/doc/orrery/changelog")
set(maintainer "${CPACK_PACKAGE_CONTACT}")
if(CPACK_DEBIAN_PACKAGE_MAINTAINER)
  set(maintainer "${CPACK_DEBIAN_PACKAGE_MAINTAINER}")
endif()
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}" "orrery (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from source. The git history lists the changes.

 -- ${maintainer}  ${date}
")

execute_process(COMMAND gzip -9 --no-name "${changelog}" "${share}/man/man6/orrery.6" COMMAND_ERROR_IS_FATAL ANY)
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
# It begins with Orrery's own licence.
file(RENAME "${share}/doc/orrery/licences.txt" "${share}/doc/orrery/copyright")
