# Orrery as its users get it. `prefix` installs it and moves it; the others use what that leaves.
set(scripts ${CMAKE_CURRENT_SOURCE_DIR})
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/moved)

add_test(NAME install.prefix COMMAND ${scripts}/test_prefix.sh ${PROJECT_BINARY_DIR})
set_tests_properties(install.prefix PROPERTIES FIXTURES_SETUP installed)

add_test(NAME install.plays COMMAND ${scripts}/plays.sh ${prefix}/${CMAKE_INSTALL_BINDIR}/orrery)
foreach(topic IN ITEMS examples headers find_package pkg_config)
  add_test(NAME install.${topic} COMMAND ${scripts}/test_${topic}.sh)
  list(APPEND users install.${topic})
endforeach()
set_tests_properties(install.plays ${users} PROPERTIES FIXTURES_REQUIRED installed)

add_test(NAME install.fetch_content COMMAND ${scripts}/test_fetch_content.sh)
set_tests_properties(install.fetch_content PROPERTIES COST 100) # it compiles the library, so it starts first
add_test(NAME install.python COMMAND ${scripts}/test_python.sh $<TARGET_FILE:orrery>)
set_tests_properties(install.python PROPERTIES COST 100)
if(NOT ORRERY_PAGE_FROM)
  add_test(NAME install.npm COMMAND ${scripts}/test_npm.sh ${PROJECT_BINARY_DIR})
endif()
add_test(NAME install.old_system COMMAND ${scripts}/test_old_system.sh)
add_test(NAME install.api
  COMMAND ${scripts}/api.py check $<TARGET_FILE:orrery_shared> $<TARGET_FILE:orrery_static>)

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 600 ENVIRONMENT
  "CC=${CMAKE_C_COMPILER}${CMAKE_C_COMPILER_ARG1};ORRERY_PREFIX=${prefix};ORRERY_LIBDIR=${CMAKE_INSTALL_LIBDIR}")

# scripts/portability.sh builds its own. This one keeps it compiling.
add_library(fingerprint OBJECT ../portability/fingerprint.c)
target_link_libraries(fingerprint PRIVATE orrery_static)
