/* The fade between rooms, and over a night at an inn. */
#include "ui/parts.h"

void fade_draw(const Frame *frame) {
    const Travel *travel = &frame->world->travel;
    float night = inn_darkness(frame->game, frame->world);
    if (night > 0) {
        draw_veil(frame, night);
    }
    if (!travelling(travel)) {
        return;
    }
    /* Both ways it is fully dark at the moment that the room changes. */
    float blend = frame->world->paused ? 1 : frame->blend;
    float ticks = (float)travel->dark + (travel->leaving ? blend : -blend);
    float dark = clampf(ticks / (float)frame->game->tuning.fade_ticks, 0, 1);
    draw_veil(frame, dark * dark * (3 - 2 * dark));
}
