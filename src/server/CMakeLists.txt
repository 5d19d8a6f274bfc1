find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET GLOBAL libuv)
pkg_check_modules(LIBCRYPTO REQUIRED IMPORTED_TARGET GLOBAL libcrypto)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
include(${PROJECT_SOURCE_DIR}/cmake/http_libraries.cmake)

add_subdirectory(hall)

file(GLOB server_sources CONFIGURE_DEPENDS *.c net/*.c)
add_library(orrery_server STATIC ${server_sources})
target_include_directories(orrery_server PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(orrery_server
  PUBLIC orrery_posix PkgConfig::LIBUV orrery_hall llhttp wslay
  PRIVATE orrery_page PkgConfig::LIBCRYPTO PkgConfig::UTF8PROC Threads::Threads)
