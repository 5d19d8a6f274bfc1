find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBWEBSOCKETS REQUIRED IMPORTED_TARGET GLOBAL libwebsockets)
pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET GLOBAL libuv)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_subdirectory(hall)

file(GLOB server_sources CONFIGURE_DEPENDS *.c)
add_library(orrery_server STATIC ${server_sources})
target_include_directories(orrery_server PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(orrery_server PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE)
target_link_libraries(orrery_server
  PUBLIC PkgConfig::LIBUV orrery_hall
  PRIVATE orrery_page PkgConfig::LIBWEBSOCKETS PkgConfig::UTF8PROC Threads::Threads)
