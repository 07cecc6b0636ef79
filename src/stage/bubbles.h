/* The "!" over the leader, and the bubble over whoever would answer or emotes. */
#ifndef STAGE_BUBBLES_H
#define STAGE_BUBBLES_H

#include "stage/context.h"

typedef struct Bubbles Bubbles;

/* Free with g_free. */
Bubbles *bubbles_new(void);
void bubbles_reset(Bubbles *bubbles);
void bubbles_tick(Stage *stage, const World *world);
void bubbles_draw(Stage *stage);
void emotes_draw(Stage *stage);

#endif
