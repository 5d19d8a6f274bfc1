# The server as programs outside it see it: the benchmark's clients, and the example bot.

# The first python3 on the path need not be the one for which the system installed the module.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/python_with.sh websockets
  OUTPUT_VARIABLE python OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

add_executable(online_audit test_audit.c)
target_link_libraries(online_audit PRIVATE bench_clients PkgConfig::CMOCKA)
add_test(NAME online.audit COMMAND online_audit)

# A part of the benchmark, at a small size. Those on PostgreSQL start their own, since one kills it.
function(add_bench_test part)
  add_test(NAME online.${part}
    COMMAND ${CMAKE_COMMAND} -E env ${ARGN} ${PROJECT_SOURCE_DIR}/bench/server.sh ${PROJECT_BINARY_DIR} ${part})
  set_tests_properties(online.${part} PROPERTIES TIMEOUT 300)
endfunction()
add_bench_test(load CONNECTIONS=100 RATE=400 DURATION=1)
add_bench_test(load-nodes CONNECTIONS=40 RATE=200 DURATION=1)
add_bench_test(crash KILLS=4 GAMES=40)
add_bench_test(crash-nodes KILLS=4 GAMES=10)
add_bench_test(crash-postgres KILLS=1 GAMES=10)
add_bench_test(swiss-nodes BOTS=12 ROUNDS=3 THINK_MS=20)
add_bench_test(profiles STORED=2000)

add_test(NAME online.rollback
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_rollback.sh $<TARGET_FILE:bench_crash> $<TARGET_FILE:orrery>)
set(bot_test ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_bot.py ${PROJECT_SOURCE_DIR}/examples/bot.py
  $<TARGET_FILE:orrery>)
add_test(NAME online.bot COMMAND ${bot_test})
add_postgres_test(online.bot.postgres ${CMAKE_CURRENT_SOURCE_DIR}/on_own_site.sh ${bot_test})
set_tests_properties(online.rollback online.bot PROPERTIES TIMEOUT 300)
