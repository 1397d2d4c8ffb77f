// Reading and writing UTF-8 a character at a time.
#ifndef ENGINE_UTF8_H
#define ENGINE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/// Reads one character and moves past it. A malformed byte reads as U+FFFD.
uint32_t utf8_next(const char **text);

/// Adds a character to text that has room for four more bytes.
void utf8_append(char *text, uint32_t character);

/// The length of the whole characters within the first `max_bytes` of the text.
size_t utf8_prefix(const char *text, size_t max_bytes);

#endif
