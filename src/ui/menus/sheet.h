/* The sheets that the title and settings screens lay over themselves. */
#ifndef UI_MENUS_SHEET_H
#define UI_MENUS_SHEET_H

#include "ui/widgets.h"

typedef struct Question {
    const char *heading, *text, *footing, *no, *yes;
} Question;

void sheet_draw(const Frame *frame, Rect sheet, const char *heading, const char *footing);

/* `yes` is the answer that the cursor is on. */
void question_draw(const Frame *frame, Point middle, bool yes, const Question *question);

#endif
