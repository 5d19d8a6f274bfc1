find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_TOPIC.c of the calling folder is a test program.
function(list_topics out)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
  list(TRANSFORM files REPLACE "^test_(.+)\\.c$" "\\1")
  set(${out} ${files} PARENT_SCOPE)
endfunction()

set(shared_postgres ${CMAKE_CURRENT_SOURCE_DIR}/shared_postgres.sh)
set(postgres_address_file ${CMAKE_CURRENT_BINARY_DIR}/postgres.url)

# The command finds the shared PostgreSQL's address in ORRERY_TEST_DATABASE.
function(add_postgres_test name)
  add_test(NAME ${name} COMMAND ${shared_postgres} run ${postgres_address_file} ${ARGN})
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED postgres TIMEOUT 300)
endfunction()

add_subdirectory(library)
if(ORRERY_PROGRAM)
  add_test(NAME postgres.start COMMAND ${shared_postgres} start ${postgres_address_file})
  add_test(NAME postgres.remove COMMAND ${shared_postgres} remove ${postgres_address_file})
  set_tests_properties(postgres.start PROPERTIES FIXTURES_SETUP postgres TIMEOUT 300)
  set_tests_properties(postgres.remove PROPERTIES FIXTURES_CLEANUP postgres TIMEOUT 300)

  add_subdirectory(cli)
  add_subdirectory(games)
  add_subdirectory(nodes)
  add_subdirectory(online)
  add_subdirectory(promises)
  add_subdirectory(server)
  add_subdirectory(terminal)
endif()
# A sanitized library cannot be linked as the README says.
if(ORRERY_PROGRAM AND ORRERY_INSTALL AND NOT ORRERY_SANITIZE)
  add_subdirectory(install)
endif()
