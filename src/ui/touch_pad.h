/* The picture of the touch controls. */
#ifndef UI_TOUCH_PAD_H
#define UI_TOUCH_PAD_H

#include "gfx/gfx.h"
#include "platform/touch.h"

/* First thing in a frame that is `pixels` wide. If they are shown, it draws them, and narrows the frame to what they
 * leave for the game. */
void touch_pad_draw(Gfx *gfx, const Touch *touch, int pixels);

#endif
