find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET GLOBAL popt)
pkg_check_modules(LIBEDIT REQUIRED IMPORTED_TARGET GLOBAL libedit)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET GLOBAL qrcodegen)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS *.c)
add_executable(orrery ${program_sources})
set_target_properties(orrery PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(orrery PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(orrery PRIVATE
  orrery_static orrery_server PkgConfig::POPT PkgConfig::LIBEDIT PkgConfig::JANSSON PkgConfig::QRCODEGEN
  PkgConfig::LIBUV Threads::Threads Iconv::Iconv)
