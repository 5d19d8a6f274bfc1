# The clients behind bench/server.sh. They are built with the tests, which run them briefly.
add_library(crowd STATIC audit.c crowd.c host.c link.c pairing.c samples.c support.c)
target_include_directories(crowd PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(crowd PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE)
target_link_libraries(crowd PUBLIC
  orrery_static PkgConfig::JANSSON PkgConfig::LIBUV PkgConfig::LIBWEBSOCKETS PkgConfig::POPT)

foreach(program IN ITEMS load crash)
  add_executable(bench_${program} ${program}.c)
  target_link_libraries(bench_${program} PRIVATE crowd)
  add_dependencies(bench_${program} orrery)
endforeach()
