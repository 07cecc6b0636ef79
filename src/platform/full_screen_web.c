/* SDL would give the screen to the canvas alone, and so hide whatever the page has to say. */
#include "platform/full_screen.h"

/* In ports/web/library.js. */
void page_set_full_screen(bool full);
bool page_left_full_screen(void);

void full_screen_set(SDL_Window *window, bool full) {
    (void)window;
    page_set_full_screen(full);
}

bool full_screen_was_left(void) {
    return page_left_full_screen();
}
