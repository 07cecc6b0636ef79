/* Reveals a line of dialogue letter by letter, a page at a time. The simulation knows nothing of either. */
#ifndef UI_TYPEWRITER_H
#define UI_TYPEWRITER_H

#include "media/wrap.h"
#include "platform/controls.h"
#include "stored/settings/settings.h"

#include <glib.h>

enum { PAGE_ROWS = 3 };

typedef enum TypewriterPace {
    READ_BY_PLAYER, /* a page waits for a press */
    READ_ALONE,     /* pages turn by themselves, because a recording holds no presses for them */
    READ_SKIM,      /* a page shows at once */
} TypewriterPace;

/* Starts zeroed but for the first four. */
typedef struct Typewriter {
    TextMeasure *measure;
    void *context;
    float width;
    TextSpeed speed;

    TextRow rows[PAGE_ROWS];
    int row_count;
    const char *revealed;                         /* up to here */
    const char *rest;                             /* the next page, or "" */
    int wait;                                     /* ticks until the next letter or page */
    bool down[DEVICE_COUNT], taken[DEVICE_COUNT]; /* `jump` is held; and its press was the reader's */
} Typewriter;

/* `text` is valid UTF-8, and must outlive the reading. */
void typewriter_open(Typewriter *typewriter, const char *text);

/* Returns whether a letter appeared. */
bool typewriter_tick(Typewriter *typewriter, TypewriterPace pace);

bool typewriter_page_shown(const Typewriter *typewriter);

/* While it is `open`, a press of `jump` shows the rest of the page or turns it, and is then kept out of `input` until
 * it is released. Only a press after the last page reaches the game. Returns whether a page turned. */
bool typewriter_filter(Typewriter *typewriter, TfInput *input, bool open);

#endif
