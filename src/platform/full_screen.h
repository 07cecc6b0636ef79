/* Full screen, which a desktop asks of its window and a browser of its page. */
#ifndef PLATFORM_FULL_SCREEN_H
#define PLATFORM_FULL_SCREEN_H

#include <SDL.h>
#include <stdbool.h>

void full_screen_set(SDL_Window *window, bool full);

/* Whether the system has ended or refused it since it was last set, as a browser does for Esc. */
bool full_screen_was_left(void);

#endif
