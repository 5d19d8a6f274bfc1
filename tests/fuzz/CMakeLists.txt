# Each fuzz_NAME.c is a libFuzzer target, with its first inputs in seeds/NAME/ and any dictionary in NAME.dict.
# Without ORRERY_FUZZ it is an ordinary test, which replays those inputs.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(FUZZ_POPT REQUIRED IMPORTED_TARGET popt)

# Only code that reads input steers the fuzzer. Tracing the tables and the search would take most of its time.
if(ORRERY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  file(GLOB steering ${PROJECT_SOURCE_DIR}/src/*/*.c ${PROJECT_SOURCE_DIR}/src/notation/*/*.c)
  list(FILTER steering EXCLUDE REGEX "/src/(engine/.*|rules/(geometry|rules)\\.c)$")
  set_source_files_properties(${steering} TARGET_DIRECTORY orrery_objects
    PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()

add_library(fuzz_support STATIC support.c)
target_link_libraries(fuzz_support PUBLIC orrery_posix orrery_internal)
if(NOT ORRERY_FUZZ)
  target_sources(fuzz_support PRIVATE replay.c)
endif()

add_custom_target(fuzzers)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
list(TRANSFORM files REPLACE "^fuzz_(.+)\\.c$" "\\1" OUTPUT_VARIABLE names)
foreach(name IN LISTS names)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  add_dependencies(fuzzers fuzz_${name})
  if(ORRERY_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${seeds})
  endif()
endforeach()

# The program's own UCI code, less its search thread, and with engines that fuzz_uci.c keeps small.
set(cli ${PROJECT_SOURCE_DIR}/src/cli)
file(GLOB uci_sources CONFIGURE_DEPENDS ${cli}/uci/*.c)
list(REMOVE_ITEM uci_sources ${cli}/uci/search.c)
add_library(uci_under_fuzz OBJECT ${uci_sources} ${cli}/command.c ${cli}/completion.c ${cli}/flags.c
  ${cli}/support/text.c ${cli}/support/variant_options.c)
target_include_directories(uci_under_fuzz PUBLIC ${cli})
# The library has a text_add of its own, which only the tests' build of it does not hide.
target_compile_definitions(uci_under_fuzz PRIVATE orrery_engine_new=new_small_engine text_add=program_text_add)
target_link_libraries(uci_under_fuzz PUBLIC fuzz_support PkgConfig::FUZZ_POPT Threads::Threads)
target_link_libraries(fuzz_uci PRIVATE uci_under_fuzz)

if(NOT TARGET orrery_server)
  add_subdirectory(${PROJECT_SOURCE_DIR}/src/server server)
endif()
target_link_libraries(fuzz_network PRIVATE orrery_server)
target_link_libraries(fuzz_notices PRIVATE orrery_server)
target_link_libraries(fuzz_protocol PRIVATE orrery_server)
