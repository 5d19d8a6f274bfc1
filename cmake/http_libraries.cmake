# llhttp parses HTTP, and wslay the frames of a WebSocket. Debian gives neither a pkg-config file.
include_guard(GLOBAL)

find_path(WSLAY_HEADERS wslay/wslay.h REQUIRED)
find_library(WSLAY_LIBRARY wslay REQUIRED)
add_library(wslay INTERFACE)
target_include_directories(wslay SYSTEM INTERFACE ${WSLAY_HEADERS})
target_link_libraries(wslay INTERFACE ${WSLAY_LIBRARY})

find_path(LLHTTP_HEADERS llhttp.h PATH_SUFFIXES llhttp ../share/include/llhttp REQUIRED)
find_library(LLHTTP_LIBRARY llhttp)
if(LLHTTP_LIBRARY)
  add_library(llhttp INTERFACE)
  target_include_directories(llhttp SYSTEM INTERFACE ${LLHTTP_HEADERS})
  target_link_libraries(llhttp INTERFACE ${LLHTTP_LIBRARY})
else()
  # Debian 12 packages it only as source.
  find_path(LLHTTP_SOURCES llhttp.c PATH_SUFFIXES ../share/llhttp REQUIRED)
  add_library(llhttp STATIC ${LLHTTP_SOURCES}/llhttp.c ${LLHTTP_SOURCES}/api.c ${LLHTTP_SOURCES}/http.c)
  target_include_directories(llhttp SYSTEM PUBLIC ${LLHTTP_HEADERS})
  set_target_properties(llhttp PROPERTIES COMPILE_OPTIONS -w)
endif()
