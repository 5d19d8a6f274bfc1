# Someone else's project, whose program is the first example of docs/program/library.md.
cmake_minimum_required(VERSION 3.20)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(orrery GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(orrery)
else()
  find_package(orrery 0.1 REQUIRED)
endif()

add_executable(moves moves.c)
target_link_libraries(moves PRIVATE orrery::orrery)
add_executable(moves_static moves.c)
target_link_libraries(moves_static PRIVATE orrery::static)
