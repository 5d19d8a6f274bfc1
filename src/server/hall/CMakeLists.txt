find_package(PkgConfig REQUIRED)
pkg_check_modules(HALL_LIBUV REQUIRED IMPORTED_TARGET GLOBAL libuv)
pkg_check_modules(HALL_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL jansson libsodium libutf8proc sqlite3)

file(GLOB hall_sources CONFIGURE_DEPENDS *.c store/*.c)
add_library(orrery_hall STATIC ${hall_sources})
target_include_directories(orrery_hall PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(orrery_hall PUBLIC orrery_posix)
target_link_libraries(orrery_hall PUBLIC PkgConfig::HALL_LIBUV PRIVATE orrery_static PkgConfig::HALL_LIBRARIES)
