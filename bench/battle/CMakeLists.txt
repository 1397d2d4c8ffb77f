add_executable(bench_battle main.c parade.c)
target_link_libraries(bench_battle PRIVATE tiltyard_bench_support tiltyard_rules)
