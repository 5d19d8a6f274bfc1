find_program(STOCKFISH stockfish PATHS /usr/games REQUIRED)
find_program(POLYGLOT polyglot PATHS /usr/games REQUIRED)
find_program(PGN_EXTRACT pgn-extract PATHS /usr/games REQUIRED)

add_library(cli_process STATIC process.c uci_support.c)
target_link_libraries(cli_process PUBLIC orrery_posix)
target_compile_definitions(cli_process PUBLIC
  ORRERY="$<TARGET_FILE:orrery>" STOCKFISH="${STOCKFISH}"
  POLYGLOT="${POLYGLOT}" PGN_EXTRACT="${PGN_EXTRACT}" VERSION="${PROJECT_VERSION}"
  VECTOR_FOLDER="${PROJECT_SOURCE_DIR}/tests/vectors")
target_sources(cli_process INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/no_tables.c)
target_link_libraries(cli_process PUBLIC PkgConfig::CMOCKA)

list_topics(topics)
foreach(topic IN LISTS topics)
  add_executable(cli_${topic} test_${topic}.c)
  target_link_libraries(cli_${topic} PRIVATE cli_process)
  add_dependencies(cli_${topic} orrery)
  add_test(NAME cli.${topic} COMMAND cli_${topic})
  # A sanitizer's usual exit status is 1, which would pass for "bad input".
  set_tests_properties(cli.${topic} PROPERTIES
    TIMEOUT 300 ENVIRONMENT "ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99")
endforeach()

target_compile_definitions(cli_match PRIVATE
  MOCK_ENGINE="${CMAKE_CURRENT_SOURCE_DIR}/test_match_engine.sh" PGN_FILE="${CMAKE_CURRENT_BINARY_DIR}/match.pgn")
target_sources(cli_match_statistics PRIVATE ${PROJECT_SOURCE_DIR}/src/cli/match/statistics.c)
target_include_directories(cli_match_statistics PRIVATE ${PROJECT_SOURCE_DIR}/src/cli)
target_link_libraries(cli_match_statistics PRIVATE m)
target_compile_definitions(cli_uci_network PRIVATE NETWORK_FOLDER="${PROJECT_SOURCE_DIR}/src/engine/eval/networks")
target_link_libraries(cli_analysis PRIVATE PkgConfig::JANSSON)
target_link_libraries(cli_review PRIVATE PkgConfig::JANSSON)

# Other people's files, which are not ours to ship.
set(ORRERY_PUBLIC_PGN ${PROJECT_SOURCE_DIR}/../shared/public-pgn CACHE PATH "Real PGN files, each with its .fens")
target_compile_definitions(cli_public_pgn PRIVATE PUBLIC_PGN="${ORRERY_PUBLIC_PGN}")
set_tests_properties(cli.public_pgn PROPERTIES SKIP_RETURN_CODE 77)
