find_path(nanoflann_headers nanoflann.hpp)
if(NOT nanoflann_headers)
  return()
endif()

add_executable(bench_strategy main.c kd_trees.cpp)
target_link_libraries(bench_strategy PRIVATE tiltyard_bench_support)

add_executable(bench_plain_crowd plain_crowd.c)
target_link_libraries(bench_plain_crowd PRIVATE tiltyard_bench_support)
