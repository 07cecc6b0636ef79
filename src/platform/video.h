/* How windows and OpenGL contexts differ between systems. Each system has a video_SYSTEM.c. */
#ifndef PLATFORM_VIDEO_H
#define PLATFORM_VIDEO_H

#include <stdbool.h>

typedef struct VideoSystem {
    const char *drivers; /* SDL's. Left to itself, it would go on to those that show nothing. */
    const char *off_screen_driver;
    bool gles;
    bool in_page; /* a browser sizes the window and times the frames */
} VideoSystem;

/* Called once, before SDL's video starts. */
VideoSystem video_prepare(void);

#endif
