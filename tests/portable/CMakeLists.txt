# The library's tests for other compilers and targets. scripts/checks/portability builds this.
cmake_minimum_required(VERSION 3.21)
project(portable LANGUAGES C)

set(root ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} tiltyard)
add_compile_options(-ffp-contract=off)
enable_testing()

add_executable(march march.c)
target_link_libraries(march PRIVATE tiltyard::tiltyard)
add_test(NAME march COMMAND march)

file(GLOB helpers CONFIGURE_DEPENDS ../library/*.c)
list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
add_library(support STATIC ../support/test.c ${helpers})
target_include_directories(support PUBLIC . ${root})
target_link_libraries(support PUBLIC tiltyard::tiltyard)

foreach(name IN LISTS TESTS)
  add_executable(${name} ../library/${name}_test.c)
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
