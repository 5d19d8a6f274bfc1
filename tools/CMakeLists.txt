# The programs that make shipped data. They are built with the tests, so that they keep compiling.
add_library(tools_common STATIC common.c engine_game.c)
target_include_directories(tools_common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tools_common PUBLIC orrery_internal)

add_executable(self_play self_play.c)
add_executable(spsa spsa.c)
add_executable(piece_values tune/piece_values.c)
add_executable(fit_chances tune/chances.c)
add_executable(opening_tree openings/tree.c)
add_executable(find_traps openings/traps.c)
foreach(tool self_play spsa piece_values fit_chances opening_tree find_traps)
  target_link_libraries(${tool} PRIVATE tools_common)
endforeach()

# The evaluation is compiled for one game at a time, and so are its tuner and trainer.
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native HAS_NATIVE_FLAG)
file(GLOB game_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/rules/games/*.h)
foreach(header IN LISTS game_headers)
  get_filename_component(game ${header} NAME_WE)
  add_executable(tune_${game} tune/tune.c tune/fit.c)
  add_executable(train_${game} train/train.c train/samples.c train/model.c)
  target_compile_options(train_${game} PRIVATE -ffast-math $<$<BOOL:${HAS_NATIVE_FLAG}>:-march=native>)
  target_link_options(train_${game} PRIVATE -ffast-math) # so that numbers near zero do not slow it
  foreach(tool tune_${game} train_${game})
    target_link_libraries(${tool} PRIVATE tools_common)
    target_compile_definitions(${tool} PRIVATE
      GAME_HEADER="rules/games/${game}.h" WEIGHTS_HEADER="engine/eval/weights/${game}.h")
  endforeach()
endforeach()

# The puzzles' test links the miner's reader and rules too.
add_library(puzzle_mining STATIC puzzles/confirm.c puzzles/puzzle.c puzzles/solve.c puzzles/tactic.c puzzles/themes.c)
target_link_libraries(puzzle_mining PUBLIC tools_common)
foreach(stage find pick recheck)
  add_executable(${stage}_puzzles puzzles/${stage}.c)
  target_link_libraries(${stage}_puzzles PRIVATE puzzle_mining)
endforeach()

if(NOT ORRERY_SANITIZE)
  add_test(NAME tools COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_tools.sh ${CMAKE_CURRENT_BINARY_DIR})
endif()
