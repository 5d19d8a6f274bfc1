add_library(terminal_player STATIC player.c)
target_link_libraries(terminal_player PUBLIC orrery_posix)
target_compile_definitions(terminal_player PRIVATE ORRERY_PROGRAM="$<TARGET_FILE:orrery>")
target_link_libraries(terminal_player PUBLIC PkgConfig::CMOCKA)

# A sanitizer's usual exit status is 1, which would pass for "bad input".
set(sanitizer_settings ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
  "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/libedit.supp'")

list_topics(topics)
foreach(topic IN LISTS topics)
  add_executable(test_terminal_${topic} test_${topic}.c)
  target_link_libraries(test_terminal_${topic} PRIVATE terminal_player)
  add_dependencies(test_terminal_${topic} orrery)
  add_test(NAME terminal.${topic} COMMAND test_terminal_${topic})
  set_tests_properties(terminal.${topic} PROPERTIES TIMEOUT 600 ENVIRONMENT "${sanitizer_settings}")
endforeach()
