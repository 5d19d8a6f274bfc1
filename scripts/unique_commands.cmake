# cmake -DFROM=FOLDER -DTO=FOLDER -P unique_commands.cmake
#
# Copies a compile database, keeping the first command for each file. The library's sources are compiled
# several times over, and clang-tidy would analyse a file once for every command.
cmake_minimum_required(VERSION 3.20)

file(READ "${FROM}/compile_commands.json" database)
string(JSON count LENGTH "${database}")
math(EXPR last "${count} - 1")

set(seen "")
set(kept "")
set(separator "")
foreach(index RANGE ${last})
  string(JSON entry GET "${database}" ${index})
  string(JSON source GET "${entry}" file)
  if(NOT source IN_LIST seen)
    list(APPEND seen "${source}")
    string(APPEND kept "${separator}${entry}")
    set(separator ",\n")
  endif()
endforeach()
file(WRITE "${TO}/compile_commands.json" "[${kept}]\n")
