# Runs during `cmake --install`, and writes the prefix into the installed files that must name it. They are changed
# where they lie, so that `sudo` leaves none of them in the build folder.

function(installed_path out path)
  # The install script strips the last slash of a prefix, even that of "/".
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${prefix}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

function(replace_installed path pattern replacement)
  installed_path(path "${path}")
  file(READ "$ENV{DESTDIR}${path}" text)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "${path} has nothing that matches ${pattern}")
  endif()
  string(REPLACE "${CMAKE_MATCH_0}" "${replacement}" text "${text}")
  file(WRITE "$ENV{DESTDIR}${path}" "${text}")
endfunction()

# The prefix is given from the file's own place, so that the tree can be moved. But pkg-config leaves out the
# system's folders only if they are spelt plainly.
function(fit_pkg_config folder)
  installed_path(prefix .)
  if(NOT prefix STREQUAL "/usr")
    installed_path(from "${folder}")
    file(RELATIVE_PATH way_up "${from}" "${prefix}")
    string(REGEX REPLACE "/$" "" prefix "\${pcfiledir}/${way_up}")
  endif()
  replace_installed("${folder}/orrery.pc" "^prefix=[^\n]*" "prefix=${prefix}")
endfunction()

# Neither a desktop nor systemd can name a program from its own place.
function(fit_launchers programs applications units)
  installed_path(program "${programs}/orrery")
  string(REPLACE "%" "%%" program "${program}")
  string(REGEX REPLACE [[(["`$])]] [[\\\\\1]] desktop_program "${program}")
  if(program MATCHES "[^-A-Za-z0-9_./]")
    set(quote "\"")
  endif()
  replace_installed("${applications}/orrery.desktop"
    "Exec=[^\n]* serve " "Exec=${quote}${desktop_program}${quote} serve ")
  replace_installed("${units}/orrery.service"
    "ExecStart=[^\n]* serve " "ExecStart=${quote}${program}${quote} serve ")
endfunction()
