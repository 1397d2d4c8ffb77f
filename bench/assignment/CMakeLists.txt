add_executable(bench_assignment main.c peer.c ${PROJECT_SOURCE_DIR}/tests/library/point_sets.c)
target_link_libraries(bench_assignment PRIVATE tiltyard_bench_support)
