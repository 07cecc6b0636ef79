/* What shows of an npc's or an enemy's mind. Each of these takes one that has none too. */
#ifndef STAGE_OBJECTS_MINDS_H
#define STAGE_OBJECTS_MINDS_H

#include "stage/objects/style.h"

/* Its cut-out as its behaviour has it look, or its mound, and its cone of sight. */
void draw_creature(Stage *stage, const Shown *shown);

/* The "!" over it. */
void draw_alarm(Stage *stage, const Shown *shown);

#endif
