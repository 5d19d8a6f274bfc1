# The page: the library as WASM, the static site in site/, and the same files as C for the server.
set(ORRERY_PAGE_FROM "" CACHE PATH "Another build folder, whose page is embedded instead of building one")

if(ORRERY_PAGE_FROM)
  set(page_source ${ORRERY_PAGE_FROM}/web/page_files.c)
else()
  set(page_source ${CMAKE_CURRENT_BINARY_DIR}/page_files.c)
  find_program(NODE node REQUIRED)

  # One CMake build has one compiler, so the WASM has a build of its own. Flags meant for this machine stay out.
  set(toolchain ${PROJECT_SOURCE_DIR}/cmake/wasm.cmake)
  set(wasm_folder ${CMAKE_CURRENT_BINARY_DIR}/wasm)
  set(modules ${wasm_folder}/src/wasm)
  set(wasm_files ${modules}/rules.wasm ${modules}/engine.wasm)
  add_custom_command(OUTPUT ${wasm_folder}/configured
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${wasm_folder}
    COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=LDFLAGS
      ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${wasm_folder} -G ${CMAKE_GENERATOR} --log-level=WARNING
      -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DCMAKE_TOOLCHAIN_FILE=${toolchain} -DCMAKE_BUILD_TYPE=Release
    COMMAND ${CMAKE_COMMAND} -E touch ${wasm_folder}/configured
    DEPENDS ${toolchain}
    COMMENT "Configuring the WASM build" VERBATIM)
  add_custom_target(wasm
    COMMAND ${CMAKE_COMMAND} --build ${wasm_folder}
    DEPENDS ${wasm_folder}/configured
    BYPRODUCTS ${wasm_files}
    COMMENT "Bringing the WASM up to date" VERBATIM)

  # Node 18 cannot run TypeScript, so esbuild first bundles the build script. It goes to the build folder, from
  # where NODE_PATH leads it back to esbuild.
  file(GLOB_RECURSE page_inputs CONFIGURE_DEPENDS src/* scripts/* puzzles/* openings/* icons/* pictures/*
    catalogue/* ../locales/*.po ../bindings/js/src/* ../src/engine/eval/networks/*)
  set(packages ${CMAKE_CURRENT_SOURCE_DIR}/node_modules)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/build.cjs)
  set(site ${PROJECT_BINARY_DIR}/site)
  add_custom_command(OUTPUT ${page_source} ${site}/index.html
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/npm_install.sh
    COMMAND ${packages}/.bin/esbuild scripts/build.ts --bundle --packages=external --platform=node --target=node18
      --log-level=warning --outfile=${script}
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${packages} ${NODE} ${script} ${modules} ${site} ${page_source}
    DEPENDS wasm ${wasm_files} ${page_inputs} index.html embed.html manifest.webmanifest tsconfig.json
      package-lock.json ${PROJECT_SOURCE_DIR}/LICENSE
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Building the page" VERBATIM)
  add_custom_target(site DEPENDS ${page_source} ${site}/index.html)
endif()

add_library(orrery_page STATIC ${page_source})
target_include_directories(orrery_page PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(TARGET site)
  add_dependencies(orrery_page site) # or both might run the command at once
endif()
