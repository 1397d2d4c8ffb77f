// The peer: a parade on the march. It has a file of its own, since its types share the battle's
// names.
#ifndef BENCH_BATTLE_PARADE_H
#define BENCH_BATTLE_PARADE_H

/// One box of soldiers that has set off on a long march.
void *marching_parade(int soldiers);
void marching_parade_tick(void *parade);
void marching_parade_end(void *parade);

#endif
