add_library(library_test_support STATIC support.c private_evaluator.c private_network.c
  pgn_text.c random_positions.c vector_file.c)
target_link_libraries(library_test_support PUBLIC orrery_internal PkgConfig::CMOCKA)
target_compile_definitions(library_test_support
  PUBLIC _POSIX_C_SOURCE=200809L
  PRIVATE VECTOR_FOLDER="${PROJECT_SOURCE_DIR}/tests/vectors")
if(ORRERY_SANITIZE)
  target_compile_definitions(library_test_support PUBLIC SAMPLED_TESTS)
endif()

list_topics(topics)
foreach(topic IN LISTS topics)
  add_executable(test_${topic} test_${topic}.c)
  target_link_libraries(test_${topic} PRIVATE library_test_support)
  add_test(NAME library.${topic} COMMAND test_${topic})
endforeach()
target_sources(test_exact_san PRIVATE private_san.c)
target_link_libraries(test_puzzles PRIVATE puzzle_mining)
target_compile_definitions(test_puzzles PRIVATE PUZZLE_FOLDER="${PROJECT_SOURCE_DIR}/web/puzzles")

add_test(NAME library.layers
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
