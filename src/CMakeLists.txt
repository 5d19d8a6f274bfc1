# liborrery. The kernels are compiled once for each game and CPU level; all else is compiled once.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS base/*.c rules/*.c notation/*.c game/*.c engine/*.c)
list(FILTER library_sources EXCLUDE REGEX "/kernel\\.c$")
file(GLOB game_headers CONFIGURE_DEPENDS rules/games/*.h)

add_library(orrery_settings INTERFACE)
target_include_directories(orrery_settings INTERFACE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(orrery_settings INTERFACE ORRERY_VERSION="${PROJECT_VERSION}")
target_compile_options(orrery_settings INTERFACE -fvisibility=hidden)

if(NOT ORRERY_WASM)
  find_package(Threads)
endif()
if(CMAKE_USE_PTHREADS_INIT)
  set(thread_library Threads::Threads)
  target_compile_definitions(orrery_settings INTERFACE HAS_THREADS)
  target_link_libraries(orrery_settings INTERFACE ${thread_library})
endif()

set(cpu_levels baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(APPEND cpu_levels v3 v4)
  set(cpu_flags_v3 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
  set(cpu_flags_v4 -mavx512bw -mavx512vl -mbmi -mbmi2 -mlzcnt -mpopcnt)
  target_compile_definitions(orrery_settings INTERFACE HAS_X86_LEVELS)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/networks.cmake)
set(networks ${CMAKE_CURRENT_BINARY_DIR}/networks.c)
embed_networks(${networks} ${CMAKE_CURRENT_SOURCE_DIR}/engine/eval/networks)

add_library(orrery_objects OBJECT ${library_sources} ${networks})
target_link_libraries(orrery_objects PRIVATE orrery_settings)
set(object_targets orrery_objects)
foreach(header IN LISTS game_headers)
  get_filename_component(game ${header} NAME_WE)
  foreach(level IN LISTS cpu_levels)
    set(kernel orrery_kernel_${game}_${level})
    add_library(${kernel} OBJECT engine/eval/kernel/kernel.c)
    if(NOT level STREQUAL v4) # AVX-512 makes generating moves slower
      target_sources(${kernel} PRIVATE rules/kernel/kernel.c)
    endif()
    target_link_libraries(${kernel} PRIVATE orrery_settings)
    target_compile_definitions(${kernel} PRIVATE
      GAME_HEADER="rules/games/${game}.h" WEIGHTS_HEADER="engine/eval/weights/${game}.h" KERNEL=${game}_${level})
    target_compile_options(${kernel} PRIVATE ${cpu_flags_${level}})
    list(APPEND object_targets ${kernel})
  endforeach()
endforeach()

list(TRANSFORM object_targets REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
if(ORRERY_WASM)
  # Every visitor downloads this code, and no search spends its time there.
  file(GLOB_RECURSE cold_sources base/*.c notation/*.c game/*.c rules/geometry.c rules/rules.c rules/setup.c
    rules/arguments.c rules/names.c rules/options.c rules/route.c rules/threats.c rules/variants.c
    engine/engine.c engine/eval/network.c engine/review/*.c engine/endings/catalogue.c engine/endings/file.c)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Os)
  # Nor does reading a file of games spend its time in these.
  file(GLOB_RECURSE colder_sources base/message.c notation/diagram/*.c notation/explain/*.c game/*.c rules/options.c)
  set_source_files_properties(${colder_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  set(library_objects ${objects} PARENT_SCOPE)
  return()
endif()

# One set of objects serves both libraries. Calls among them stay direct, so this costs the static one no speed.
# Link-time optimisation would leave no machine code to merge below.
set_target_properties(${object_targets} PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(target IN LISTS object_targets)
  target_compile_options(${target} PRIVATE -fno-lto $<$<NOT:$<PLATFORM_ID:Darwin>>:-fno-semantic-interposition>)
endforeach()

# For the project's own tests and tools, which may call private functions.
add_library(orrery_internal STATIC EXCLUDE_FROM_ALL ${objects})
target_link_libraries(orrery_internal PUBLIC orrery_settings m)

# For everyone else the objects are merged and their private names hidden, so that none can clash with a program's.
set(merged ${CMAKE_CURRENT_BINARY_DIR}/orrery${CMAKE_C_OUTPUT_EXTENSION})
if(NOT APPLE) # whose linker does so unasked
  set(hide_private_names COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${merged})
endif()
add_custom_command(OUTPUT ${merged}
  COMMAND ${CMAKE_LINKER} -r -o ${merged} ${objects}
  ${hide_private_names}
  DEPENDS ${object_targets} ${objects}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(orrery_static STATIC ${merged})
set_target_properties(orrery_static PROPERTIES EXPORT_NAME static)

# The API only grows, so the soname stays as it is whatever the version.
add_library(orrery_shared SHARED ${objects})
set_target_properties(orrery_shared PROPERTIES EXPORT_NAME orrery SOVERSION 0 VERSION ${PROJECT_VERSION})

foreach(library IN ITEMS orrery_static orrery_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME orrery LINKER_LANGUAGE C)
  target_link_libraries(${library} PRIVATE m ${thread_library})
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# The names that find_package gives, for a project that builds ours as part of its own.
add_library(orrery::static ALIAS orrery_static)
if(BUILD_SHARED_LIBS)
  add_library(orrery::orrery ALIAS orrery_shared)
else()
  add_library(orrery::orrery ALIAS orrery_static)
endif()
