#include "sim/creatures/overworld.h"

static const Overworld *first_rules(const Game *game) {
    const ScriptRows *rows = game->scripts.files.count ? (const ScriptRows *)game_script_rows(game) : NULL;
    return rows ? rows->overworld : NULL;
}

int32_t overworld_ask(Sim *sim, OverworldHook hook, int32_t object, int32_t value) {
    for (const Overworld *rules = first_rules(sim->game); rules; rules = rules->next) {
        if (rules->hooks >> hook & 1U) {
            int32_t before = value;
            value = rules->ask(rules, sim, hook, object, value);
            if (value != before) {
                sim_is_unforeseen(sim);
            }
        }
    }
    return value;
}

void overworld_enter(Sim *sim) {
    Script *script = &sim->world->script;
    script_queue(script, sim->room->on_enter, NONE, SCRIPT_EVENT);
    for (const Overworld *rules = first_rules(sim->game); rules; rules = rules->next) {
        int32_t steps = rules->ask(rules, sim, OVERWORLD_ENTER, NONE, NONE);
        if (script->running) {
            script_spawn(script, steps);
        } else {
            script_queue(script, steps, NONE, SCRIPT_EVENT);
        }
    }
}
