/* Whether a text fits on the ending card, found without a display. */
#ifndef UI_ENDING_FIT_H
#define UI_ENDING_FIT_H

#include "gfx/draw.h"

/* The end of the text that the card has no room for, or "". */
const char *ending_overflow(Font *font, const char *text);

#endif
