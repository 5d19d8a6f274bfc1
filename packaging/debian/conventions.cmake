# Runs on the staged files, and puts them as Debian expects.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

execute_process(COMMAND gzip -9 --no-name "${share}/man/man6/orrery.6" COMMAND_ERROR_IS_FATAL ANY)
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
# It begins with Orrery's own licence.
file(RENAME "${share}/doc/orrery/licences.txt" "${share}/doc/orrery/copyright")
