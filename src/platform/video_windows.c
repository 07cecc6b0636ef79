#include "platform/video.h"

#include <SDL.h>

VideoSystem video_prepare(void) {
    /* A window's size is then in the desktop's scaled units, and it is drawn at the display's own pixels. */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    /* Only a window can have a context here, so drawing off screen hides one. */
    return (VideoSystem){.drivers = "windows", .off_screen_driver = "windows"};
}
