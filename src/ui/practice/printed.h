/* The last lines that the game's scripts have printed, over the game. */
#ifndef UI_PRACTICE_PRINTED_H
#define UI_PRACTICE_PRINTED_H

#include "session/console.h"
#include "ui/widgets.h"

void printed_draw(const Frame *frame, const Console *console);

#endif
