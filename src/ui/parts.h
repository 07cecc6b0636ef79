/* The parts of the interface, a file each. `shown` runs from 0, gone, to 1, in place. */
#ifndef UI_PARTS_H
#define UI_PARTS_H

#include "sim/script/choose.h"
#include "ui/typewriter.h"
#include "ui/widgets.h"

enum { DIALOGUE_TEXT_SIZE = 30, DIALOGUE_TEXT_WIDTH = 690 };

void dialogue_draw(const Frame *frame, const Typewriter *typewriter, int32_t speaker, float shown);
void choice_draw(const Frame *frame, const Offer *offer, int32_t cursor, bool ready, float shown);
void berries_draw(const Frame *frame, float shown);
void skip_hint_draw(const Frame *frame, float shown);
/* `way_out` is what `jump` does, or NULL. */
void ending_draw(const Frame *frame, const char *way_out, float shown);
void hud_draw(const Frame *frame, float shown);
/* The opacity of the new leader's icon, one tick on from `opacity`. */
float switch_icon_tick(float opacity, const World *world, bool switched);
void switch_icon_draw(const Frame *frame, float opacity);
void signpost_draw(const Frame *frame);
void fade_draw(const Frame *frame);
void banner_draw(const Frame *frame, float shown);

#endif
