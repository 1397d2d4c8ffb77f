// A GL context with no display, drawing to a framebuffer object.
#ifndef ENGINE_PLATFORM_DESKTOP_OFFSCREEN_H
#define ENGINE_PLATFORM_DESKTOP_OFFSCREEN_H

typedef struct offscreen {
    void *display, *context;
    unsigned framebuffer;
} offscreen_t;

/// Returns null, or the cause of failure. Close it either way.
const char *offscreen_open(offscreen_t *frame, int width, int height);
void offscreen_close(offscreen_t *frame);

#endif
