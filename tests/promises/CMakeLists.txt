# What scripts, bots and stored files rely on, and so must keep working.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/python_with.sh websockets
  OUTPUT_VARIABLE python OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(run_python ${CMAKE_COMMAND} -E env PYTHONPATH=${packaging} ORRERY=$<TARGET_FILE:orrery> ${python} -B)

foreach(topic interface columns samples completion)
  add_test(NAME promises.${topic} COMMAND ${run_python} ${CMAKE_CURRENT_SOURCE_DIR}/test_${topic}.py)
  set_tests_properties(promises.${topic} PROPERTIES TIMEOUT 300)
endforeach()
add_test(NAME promises.manual COMMAND ${python} ${packaging}/manual.py --check $<TARGET_FILE:orrery>)

# After adding a command, a flag, an option or a field.
add_custom_target(record_promises
  COMMAND ${run_python} ${CMAKE_CURRENT_SOURCE_DIR}/test_interface.py --record
  COMMAND ${python} ${packaging}/manual.py $<TARGET_FILE:orrery>
  DEPENDS orrery)
