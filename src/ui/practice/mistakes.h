/* The panel that lists what is wrong with a game's files, over the game. */
#ifndef UI_PRACTICE_MISTAKES_H
#define UI_PRACTICE_MISTAKES_H

#include "ui/widgets.h"

/* `lines` has one for each mistake. With none, nothing is drawn. */
void mistakes_draw(const Frame *frame, const char *heading, const char *lines);

#endif
