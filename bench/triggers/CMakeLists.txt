bench_beside_bullet(bench_triggers main.c bullet.cpp)
