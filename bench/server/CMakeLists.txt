# The clients behind bench/server.sh. They are built with the tests, which run them briefly.
add_library(bench_clients STATIC audit.c clients.c server_process.c connection.c
  game_message.c long_game.c pair.c samples.c support.c)
target_include_directories(bench_clients PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench_clients PUBLIC
  orrery_static orrery_server PkgConfig::JANSSON PkgConfig::POPT)

foreach(program IN ITEMS load crash watchers crowd startup)
  add_executable(bench_${program} ${program}.c)
  target_link_libraries(bench_${program} PRIVATE bench_clients)
  add_dependencies(bench_${program} orrery)
endforeach()
add_dependencies(bench_watchers bench_crowd)
