/* How windows and OpenGL contexts differ between systems. Each system has a video_SYSTEM.c. */
#ifndef PLATFORM_VIDEO_H
#define PLATFORM_VIDEO_H

#include <SDL_events.h>
#include <stdbool.h>

/* The types of the events by which a system tells of its context. SDL has one only for the second. */
enum { VIDEO_CONTEXT_LOST = SDL_LASTEVENT - 1, VIDEO_CONTEXT_RESTORED = SDL_RENDER_DEVICE_RESET };

typedef struct VideoSystem {
    const char *drivers; /* SDL's. Left to itself, it would go on to those that show nothing. */
    const char *off_screen_driver;
    bool gles;
    bool in_page;    /* a browser sizes the window and times the frames */
    bool needs_icon; /* the window gets none from the program's file or from a page */
} VideoSystem;

/* Called once, before SDL's video starts. */
VideoSystem video_prepare(void);

#endif
