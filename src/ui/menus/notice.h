/* A card in the corner that says how something went, such as a save. */
#ifndef UI_MENUS_NOTICE_H
#define UI_MENUS_NOTICE_H

#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct Notice {
    bool good;
    bool asks; /* so it is neither good nor bad news */
    char text[96];
    char detail[1024];
    int32_t ticks;
    Slide slide;
} Notice;

/* `text` is the engine's own, and short. */
void notice_show(Notice *notice, bool good, const char *text);

/* With a sentence beneath, such as where a file is, and time to read it. */
void notice_explain(Notice *notice, bool good, const char *text, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* A question, and how to answer it. */
void notice_ask(Notice *notice, const char *text, const char *advice);
void notice_hide(Notice *notice);
void notice_tick(Notice *notice);

/* `high` keeps it clear of a menu's hints. */
void notice_draw(const Notice *notice, const Frame *frame, bool high);

#endif
