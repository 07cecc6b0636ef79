/* The fade between rooms. */
#include "app/ui/parts.h"

void fade_draw(const Frame *frame) {
    const Travel *travel = &frame->world->travel;
    if (!travelling(travel)) {
        return;
    }
    /* Both ways it is fully dark at the moment that the room changes. */
    float blend = frame->world->paused ? 1 : frame->blend;
    float ticks = (float)travel->dark + (travel->leaving ? blend : -blend);
    float dark = clampf(ticks / (float)frame->game->tuning.fade_ticks, 0, 1);
    canvas_box(frame->gfx, (Rect){-2, -2, frame->size.x + 4, frame->size.y + 4},
               (BoxStyle){.fill = color_fade(COLOR_INK, dark * dark * (3 - 2 * dark))});
}
