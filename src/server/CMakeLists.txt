find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBWEBSOCKETS REQUIRED IMPORTED_TARGET GLOBAL libwebsockets)
pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET GLOBAL libuv)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/hall/CMakeLists.txt)
  add_subdirectory(hall)
endif()

file(GLOB server_sources CONFIGURE_DEPENDS *.c)
add_library(orrery_server STATIC ${server_sources})
target_include_directories(orrery_server PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(orrery_server PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE)
target_link_libraries(orrery_server PUBLIC PkgConfig::LIBUV PRIVATE orrery_page PkgConfig::LIBWEBSOCKETS)
