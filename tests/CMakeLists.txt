find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_TOPIC.c of the calling folder is a test program.
function(list_topics out)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
  list(TRANSFORM files REPLACE "^test_(.+)\\.c$" "\\1")
  set(${out} ${files} PARENT_SCOPE)
endfunction()

add_subdirectory(library)
if(ORRERY_PROGRAM)
  add_subdirectory(cli)
  add_subdirectory(games)
  add_subdirectory(online)
  add_subdirectory(promises)
  add_subdirectory(server)
  add_subdirectory(terminal)
endif()
# A sanitized library cannot be linked as the README says.
if(ORRERY_PROGRAM AND ORRERY_INSTALL AND NOT ORRERY_SANITIZE)
  add_subdirectory(install)
endif()
