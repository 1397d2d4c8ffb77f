bench_beside_bullet(bench_parts main.c loads.c bullet.cpp)
