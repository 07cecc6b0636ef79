/* Breaks text into rows and fits it to a box. It needs no display, so `check` finds what a player would not see. */
#ifndef MEDIA_WRAP_H
#define MEDIA_WRAP_H

#include "media/font.h"

#define ROW_PITCH 1.15F /* from one row to the next, in font sizes */

typedef struct TextRow {
    const char *start, *end;
} TextRow;

/* The width of `length` bytes of text. */
typedef float TextMeasure(void *context, const char *text, gssize length);

/* The row that begins at `text`, which it moves on to the next. A row is as many whole words as fit, or part of one
 * that is wider than the box. */
TextRow wrap_row_with(TextMeasure *measure, void *context, float width, const char **text);

/* Likewise in a font of this size. */
TextRow wrap_row(Font *font, float size, float width, const char **text);

/* How small text of this size may be made, to fit. */
float wrap_smallest_size(float size);

/* How many rows a box of this height holds; at least one. */
int wrap_rows_in(float height, float size);

#endif
