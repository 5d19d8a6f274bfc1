# The library as the page loads it, in two modules. rules.wasm is all that the page needs for a first move. The
# worker's engine.wasm has the search too.

# Functions that pass only numbers and handles are exported as they are.
set(rules_exports
  malloc free
  orrery_report_new
  orrery_position_copy orrery_position_free orrery_position_make orrery_position_unmake
  orrery_accepts_draw orrery_move_read orrery_guess_variant orrery_letters_code orrery_piece_letter
  orrery_game_free orrery_game_position orrery_game_play orrery_game_undo orrery_game_act
  orrery_game_tick orrery_game_set_tag orrery_game_pgn
  orrery_pgn_text orrery_record_new orrery_record_free orrery_record_set_tag orrery_record_pgn
  orrery_judge_flaw)
set(engine_exports ${rules_exports}
  orrery_engine_new orrery_engine_clear orrery_engine_run orrery_engine_load_network
  orrery_review_free orrery_review_run orrery_review_progress orrery_review_annotate)

file(GLOB rules_sources CONFIGURE_DEPENDS *.c)
file(GLOB engine_sources CONFIGURE_DEPENDS *.c engine/*.c)

foreach(module IN ITEMS rules engine)
  add_executable(${module}_wasm ${${module}_sources} ${library_objects})
  set_target_properties(${module}_wasm PROPERTIES OUTPUT_NAME ${module} SUFFIX .wasm)
  target_include_directories(${module}_wasm PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(${module}_wasm PRIVATE -Oz)
  list(TRANSFORM ${module}_exports PREPEND "LINKER:--export=" OUTPUT_VARIABLE exports)
  # At any other level clang also runs wasm-opt, if that is installed, and it refuses a stripped module. The
  # linker optimises all the same.
  target_link_options(${module}_wasm PRIVATE -O0
    -mexec-model=reactor LINKER:-z,stack-size=1048576,--stack-first,--strip-all ${exports})
endforeach()
