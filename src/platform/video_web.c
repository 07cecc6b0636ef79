#include "platform/video.h"

#include <emscripten/html5.h>

/* Returning true prevents the event's default, without which a lost context is never restored. */
static EM_BOOL pass_on(int type, const void *reserved, void *user) {
    (void)reserved;
    (void)user;
    SDL_PushEvent(
        &(SDL_Event){.type = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST ? VIDEO_CONTEXT_LOST : VIDEO_CONTEXT_RESTORED});
    return true;
}

VideoSystem video_prepare(void) {
    emscripten_set_webglcontextlost_callback("#canvas", NULL, false, pass_on);
    emscripten_set_webglcontextrestored_callback("#canvas", NULL, false, pass_on);
    return (VideoSystem){.drivers = "emscripten", .off_screen_driver = "emscripten", .gles = true, .in_page = true};
}
