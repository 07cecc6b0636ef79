/* The panel that lists what is wrong with a game's files, over the game. */
#ifndef APP_TOOLS_MISTAKES_H
#define APP_TOOLS_MISTAKES_H

#include "app/ui/widgets.h"

/* `lines` has one for each mistake. With none, nothing is drawn. */
void mistakes_draw(const Frame *frame, const char *heading, const char *lines);

#endif
