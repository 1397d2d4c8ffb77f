// A run's intents, compressed to fit in a link.
#ifndef APP_CHALLENGE_GHOST_CODEC_H
#define APP_CHALLENGE_GHOST_CODEC_H

#include "app/replay/replay.h"

/// Writes the names of the fields that the run uses, a zero byte, and the coded ticks. Writes
/// nothing and returns false unless each value is a multiple of 1/32, as a player's controls give.
bool ghost_encode(const replay_t *run, FILE *out);

/// Turns that into a replay's lines of changes, and returns the number of ticks. It splits `names`
/// in place. Any bytes give some run.
int ghost_decode(char *names, const unsigned char *coded, size_t size, FILE *lines);

#endif
