# The server as a host runs it: real processes, which are killed and frozen, as is their database.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/python_with.sh websockets
  OUTPUT_VARIABLE python OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# They mostly sleep, so each class of test_TOPIC.py is a test that can run beside the others.
set(tests admin.Admin maintenance.Migrate outage.Stopped)
if(NOT ORRERY_SANITIZE)
  list(APPEND tests admin.Mistakes addresses.Addresses failover.Together failover.Killed freeze.Node freeze.LoneServer
    maintenance.Check maintenance.Backup outage.Killed outage.Frozen outage.Stalled)
endif()
foreach(test IN LISTS tests)
  string(TOLOWER nodes.${test} name)
  add_postgres_test(${name} ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}
    ORRERY=$<TARGET_FILE:orrery> ${python} -B -m unittest test_${test})
endforeach()
