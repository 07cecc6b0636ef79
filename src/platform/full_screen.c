#include "platform/full_screen.h"

void full_screen_set(SDL_Window *window, bool full) {
    SDL_SetWindowFullscreen(window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool full_screen_was_left(void) {
    return false;
}
