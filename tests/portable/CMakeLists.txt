# The library's tests for other compilers and targets, as scripts/checks builds them. LIBRARY is one
# that has been built already. The golden tests are always built, and THOROUGH adds more.
cmake_minimum_required(VERSION 3.21)
project(portable LANGUAGES C)

set(root ${PROJECT_SOURCE_DIR}/../..)
add_compile_options(-O1 -ffp-contract=off)
include_directories(. ${root} ${root}/include)
link_libraries(${LIBRARY} m $<$<PLATFORM_ID:Windows>:pthread>)
enable_testing()

add_executable(march march.c)
add_test(NAME march COMMAND march)

file(GLOB helpers CONFIGURE_DEPENDS ../library/*.c)
list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
add_library(support STATIC ../support/test.c ../support/hooks.c ${helpers})
target_compile_definitions(support PUBLIC TEST_DATA="${root}/tests/data")

file(GLOB tests CONFIGURE_DEPENDS ../library/*golden_test.c)
list(TRANSFORM tests REPLACE ".*/(.*)_test\\.c$" "\\1")
if(THOROUGH)
  # All but the slowest.
  list(APPEND tests actions animator animator_model clock company crowd_walk creation easing
       formation math parameter pool projectiles query random save_samples triggers triggers_model
       volley wind)
endif()
foreach(name IN LISTS tests)
  add_executable(${name} ../library/${name}_test.c)
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
