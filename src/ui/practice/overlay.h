/* What the practice tools draw over the game. Both are called between canvas_begin and canvas_end. */
#ifndef UI_PRACTICE_OVERLAY_H
#define UI_PRACTICE_OVERLAY_H

#include "session/practice.h"
#include "ui/widgets.h"

void overlay_draw(const Frame *frame, const Tools *tools, const Session *session);

/* Outlines of the room's shapes and objects, the leader, and the abilities' volumes. */
void colliders_draw(const Frame *frame, const Session *session);

#endif
