find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET GLOBAL libuv)
pkg_check_modules(SERVER_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL
  jansson libcrypto libcurl>=7.85 libpq>=14 libsodium libutf8proc sqlite3)
include(${PROJECT_SOURCE_DIR}/cmake/http_libraries.cmake)
# It knows the common passwords, and has no pkg-config file.
find_library(ZXCVBN_LIBRARY zxcvbn REQUIRED)
find_path(ZXCVBN_HEADERS zxcvbn.h PATH_SUFFIXES zxcvbn REQUIRED)

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS *.c)
add_library(orrery_server STATIC ${server_sources})
target_include_directories(orrery_server PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(orrery_server
  PUBLIC orrery_posix orrery_static PkgConfig::LIBUV PkgConfig::SERVER_LIBRARIES llhttp wslay
  PRIVATE Threads::Threads ${ZXCVBN_LIBRARY} m)
target_include_directories(orrery_server SYSTEM PRIVATE ${ZXCVBN_HEADERS})
# The fuzzers take the server without the page.
if(TARGET orrery_page)
  target_link_libraries(orrery_server PRIVATE orrery_page)
endif()
