/* What an interior does to the picture: its covers open, and the outside dims. */
#ifndef STAGE_INTERIORS_H
#define STAGE_INTERIORS_H

#include "stage/context.h"

/* Takes the `covers` of a solid or of scenery. */
bool cover_is_open(const Stage *stage, int32_t covers);
void interiors_draw(Stage *stage);

#endif
