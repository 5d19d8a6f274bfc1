find_package(ZLIB REQUIRED)
pkg_check_modules(BROTLI REQUIRED IMPORTED_TARGET libbrotlidec)

add_library(server_client STATIC client.c websocket.c)
target_include_directories(server_client PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(server_client PUBLIC cli_process orrery_server test_site PkgConfig::JANSSON)

# A sanitizer's usual exit status is 1, which would pass for "bad input".
set(environment ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99)

list_topics(topics)
foreach(topic IN LISTS topics)
  add_executable(server_${topic} test_${topic}.c)
  target_link_libraries(server_${topic} PRIVATE server_client)
  add_dependencies(server_${topic} orrery)
  add_test(NAME server.${topic} COMMAND server_${topic})
  set_tests_properties(server.${topic} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
endforeach()

# These have tests that touch games.
foreach(topic IN ITEMS hosting limits socket)
  add_postgres_test(server.${topic}.postgres $<TARGET_FILE:server_${topic}>)
  set_tests_properties(server.${topic}.postgres PROPERTIES ENVIRONMENT "${environment}")
endforeach()

target_link_libraries(server_page PRIVATE ZLIB::ZLIB PkgConfig::BROTLI)
target_sources(server_network PRIVATE ${PROJECT_SOURCE_DIR}/src/cli/serve/qr.c)
target_link_libraries(server_network PRIVATE PkgConfig::QRCODEGEN)
