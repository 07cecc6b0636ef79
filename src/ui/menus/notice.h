/* A card in the corner that says how something went, such as a save. */
#ifndef UI_MENUS_NOTICE_H
#define UI_MENUS_NOTICE_H

#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct Notice {
    bool good;
    char text[96];
    int32_t ticks;
    Slide slide;
} Notice;

/* `text` is the engine's own, and short. */
void notice_show(Notice *notice, bool good, const char *text);
void notice_tick(Notice *notice);

/* `high` keeps it clear of a menu's hints. */
void notice_draw(const Notice *notice, const Frame *frame, bool high);

#endif
