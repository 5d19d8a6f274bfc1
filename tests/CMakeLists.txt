find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_subdirectory(library)
if(ORRERY_PROGRAM)
  add_subdirectory(cli)
  add_subdirectory(server)
  add_subdirectory(terminal)
endif()
