/* A list that scrolls to keep its cursor near the middle. */
#ifndef UI_PAGES_LIST_H
#define UI_PAGES_LIST_H

#include "ui/widgets.h"

typedef struct List {
    Rect area;
    float row_height;
    int32_t rows, cursor;
    bool resting; /* another list has the player's attention */
} List;

/* The rows in view, up to but not including `end`. */
typedef struct InView {
    int32_t first, end;
} InView;

/* Draws the stripes, the cursor and the scroll bar. */
InView list_draw(const Frame *frame, const List *list);

/* Where a row's contents go: `y` is its middle. */
typedef struct RowSpace {
    float left, right, y;
} RowSpace;

RowSpace list_row(const List *list, int32_t row);

#endif
