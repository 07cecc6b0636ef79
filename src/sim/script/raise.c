/* The step that raises stats for good. */
#include "sim/script/steps.h"

static const Field ARGS[] = {
    {NESTED(RaiseStep, raise, GAINS_RECORD), .required = true,
     .doc = "Raises stats for good, as in `{hp: 1}`, and shows a card. In an item or a skill it is for the member "
            "that it was used on, and elsewhere for the whole party, those who join later included."},
    {PROP(RaiseStep, member, MEMBER), .doc = "It is for this member instead."},
};

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const RaiseStep *step = args;
    int32_t aimed =
        in_battle(sim->world) ? battle_aimed_member(sim->game, &sim->world->battle) : sim->world->script.aimed;
    int32_t member = step->member == NONE ? aimed : step->member;
    raise_stats(sim, member, &step->raise);
    emit_event(sim,
               (Event){.kind = EVENT_RAISE, .object = NONE, .fighter = NONE, .value = thread->step, .count = member});
    return STEP_DONE;
}

const StepType RAISE_STEP = {.args = {RECORD(RaiseStep, ARGS)}, .yields = true, .run = run};
