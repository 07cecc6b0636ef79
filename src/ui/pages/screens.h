/* What a game's scripts show: the open screen, their pages of the pause menu, and their part of the HUD. The views are
 * asked for once a tick, and are kept while they slide away. */
#ifndef UI_PAGES_SCREENS_H
#define UI_PAGES_SCREENS_H

#include "sim/menus/screen.h"
#include "ui/pages/pages.h"

/* Starts zeroed. */
typedef struct Screens {
    ScreenView open, hud;
    int32_t cursor;
    int32_t lingers; /* ticks for which a closed screen stays, so that one which follows it does not flicker */
    Slide slide, hud_slide;
} Screens;

void screens_tick(Screens *screens, const Game *game, const World *world);
void screens_clear(Screens *screens);

void screen_draw(const Frame *frame, const Screens *screens, const Pages *pages);
void script_hud_draw(const Frame *frame, const Screens *screens);

/* A view's rows, with the detail of the one under the cursor beside them, and under them why it cannot be picked. */
void rows_draw(const Frame *frame, const ScreenView *view, List list, const Pages *pages);

/* Those without a place are cards down the right of the window, `shown` of the way in. */
void widgets_draw(const Frame *frame, const ScreenView *view, float opacity, float shown);

/* Where a point of the scripts' 1280 by 720 lies in the window. */
Point script_point(const Frame *frame, float x, float y);

#endif
