/* Round shadows, which fall straight down. */
#ifndef STAGE_SHADOWS_H
#define STAGE_SHADOWS_H

#include "stage/context.h"

#define SHADOW_REACH 60.0F

/* Straight below `at`, on ground as far as `reach` down. */
void shadow_add(Stage *stage, Vec3 at, float radius, float reach);
/* For a member who is `aloft` (0 to 1): a pale ring, which shows on ground too dark for a shadow. */
void landing_add(Stage *stage, Vec3 at, float radius, float aloft);
void shadows_lay(Stage *stage);

#endif
