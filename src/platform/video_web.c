#include "platform/video.h"

VideoSystem video_prepare(void) {
    return (VideoSystem){.drivers = "emscripten", .off_screen_driver = "emscripten", .gles = true, .in_page = true};
}
