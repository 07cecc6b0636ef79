/* The one loop of a running game. A system that must own the loop itself, as a browser does, has a file in place of
 * loop.c. */
#ifndef PLATFORM_LOOP_H
#define PLATFORM_LOOP_H

#include <stdbool.h>

typedef struct PlatformLoop {
    bool (*frame)(void *user);  /* false to end */
    void (*finish)(void *user); /* once, after the last frame */
    void *user;                 /* never on the caller's stack */
} PlatformLoop;

/* Calls `frame` until it ends, and then `finish`. In a browser this call returns before the first frame, so do nothing
 * after it. */
void platform_run(PlatformLoop loop);

#endif
