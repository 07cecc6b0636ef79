#include "platform/loop.h"

/* ports/web/page.js calls it for each of the browser's frames, until it returns false. */
bool loop_frame(void);

static PlatformLoop running;

void platform_run(PlatformLoop loop) {
    running = loop;
}

bool loop_frame(void) {
    if (running.frame && !running.frame(running.user)) {
        running.frame = 0;
        running.finish(running.user);
    }
    return running.frame != 0;
}
