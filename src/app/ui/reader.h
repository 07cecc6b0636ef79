/* Reveals a line of dialogue letter by letter, a page at a time. The simulation knows nothing of either. */
#ifndef APP_UI_READER_H
#define APP_UI_READER_H

#include "app/controls.h"
#include "content/settings.h"

#include <glib.h>

enum { PAGE_ROWS = 3 };

typedef struct Row {
    const char *start, *end;
} Row;

typedef enum ReaderPace {
    READ_BY_PLAYER, /* a page waits for a press */
    READ_ALONE,     /* pages turn by themselves, because a recording holds no presses for them */
    READ_SKIM,      /* a page shows at once */
} ReaderPace;

/* Starts zeroed but for the first four. */
typedef struct Reader {
    float (*measure)(void *context, const char *text, gssize length);
    void *context;
    float width;
    TextSpeed speed;

    Row rows[PAGE_ROWS];
    int row_count;
    const char *revealed;                         /* up to here */
    const char *rest;                             /* the next page, or "" */
    int wait;                                     /* ticks until the next letter or page */
    bool down[DEVICE_COUNT], taken[DEVICE_COUNT]; /* `jump` is held; and its press was the reader's */
} Reader;

/* The row that begins at `text`, which it moves on to the next. */
Row reader_next_row(const Reader *reader, const char **text);

/* `text` is valid UTF-8, and must outlive the reading. */
void reader_open(Reader *reader, const char *text);

/* Returns whether a letter appeared. */
bool reader_tick(Reader *reader, ReaderPace pace);

bool reader_page_shown(const Reader *reader);

/* While it is `open`, a press of `jump` shows the rest of the page or turns it, and is then kept out of `input` until
 * it is released. Only a press after the last page reaches the game. Returns whether a page turned. */
bool reader_filter(Reader *reader, TfInput *input, bool open);

#endif
