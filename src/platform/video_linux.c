#include "platform/video.h"

VideoSystem video_prepare(void) {
    return (VideoSystem){.drivers = "x11,wayland,kmsdrm", .off_screen_driver = "offscreen", .needs_icon = true};
}
