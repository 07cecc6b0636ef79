#include "content/faults.h"

#include "content/problems.h"
#include "sim/game.h"

void report_faults(const Game *game, const Events *events, int32_t *last) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if ((event->kind == EVENT_RUNAWAY || event->kind == EVENT_FAULT) && event->value != *last) {
            const Step *step = game_step(game, event->value);
            Problems problems = {0};
            problem(&problems, game_text(game, step->file), (unsigned)step->line, "%s", event->text);
            problems_report(&problems);
            *last = event->value;
        }
    }
}
