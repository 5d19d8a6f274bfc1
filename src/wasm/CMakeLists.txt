# The library as the page loads it. Functions that pass only numbers and handles are exported as they are.
set(direct_exports
  malloc free
  orrery_report_new
  orrery_position_copy orrery_position_free orrery_position_make orrery_position_unmake
  orrery_position_standing orrery_move_read
  orrery_game_free orrery_game_position orrery_game_play orrery_game_undo orrery_game_act
  orrery_game_tick orrery_game_set_tag orrery_game_pgn
  orrery_record_new orrery_record_free orrery_record_set_tag orrery_record_pgn
  orrery_engine_new orrery_engine_clear orrery_engine_run orrery_engine_load_network
  orrery_judge_flaw orrery_review_free orrery_review_run orrery_review_progress orrery_review_annotate)
list(TRANSFORM direct_exports PREPEND "LINKER:--export=")

file(GLOB wasm_sources CONFIGURE_DEPENDS *.c)
add_executable(orrery_wasm ${wasm_sources} ${library_objects})
set_target_properties(orrery_wasm PROPERTIES OUTPUT_NAME orrery SUFFIX .wasm)
target_include_directories(orrery_wasm PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(orrery_wasm PRIVATE -Os)
target_link_options(orrery_wasm PRIVATE
  -mexec-model=reactor LINKER:-z,stack-size=1048576,--stack-first,--strip-all ${direct_exports})
