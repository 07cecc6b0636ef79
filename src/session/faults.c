#include "session/faults.h"

#include "document/problems.h"
#include "sim/origin.h"

void report_faults(const Game *game, const Events *events, int32_t *last) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_RUNAWAY && event->kind != EVENT_FAULT) {
            continue;
        }
        /* A fault with no step is its room's. */
        int32_t culprit = event->value == NONE ? NONE - 1 - event->room : event->value;
        if (culprit != *last) {
            const Step *step = event->value == NONE ? NULL : game_step(game, event->value);
            const Origin *room = game_origin(game, game_room(game, event->room));
            Problems problems = {0};
            problem(&problems, game_text(game, step ? step->file : room->file),
                    step ? (unsigned)step->line : room->line, "%s", event->text);
            problems_report(&problems);
            *last = culprit;
        }
    }
}
