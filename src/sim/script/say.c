#include "sim/script/steps.h"

typedef struct Say {
    int32_t say, speaker;
} Say;

static const Field ARGS[] = {
    {PROP(Say, say, LINE), .required = true, .doc = "Shows a line in the dialogue box, until `jump` is pressed."},
    {PROP(Say, speaker, ACTOR), .doc = "Who says it. By default, whoever was talked to."},
};

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Say *say = args;
    Script *script = &sim->world->script;
    Dialogue *dialogue = &script->dialogue;
    if (dialogue->line == NONE) {
        *dialogue =
            (Dialogue){say->say, say->speaker == NONE ? script->speaker : say->speaker, thread_index(sim, thread), 0};
        emit_event(sim, (Event){.kind = EVENT_SAY, .object = NONE, .value = say->say});
        return STEP_WAIT;
    }
    if (dialogue->thread != thread_index(sim, thread)) {
        return STEP_WAIT;
    }
    dialogue->age += dialogue->age < INT32_MAX;
    bool skipping = held(sim, TF_ABILITY) && dialogue->age >= sim->tuning->skip_ticks;
    if (!claim(sim, TF_JUMP) && !skipping) {
        return STEP_WAIT;
    }
    *dialogue = NO_DIALOGUE;
    emit(sim, EVENT_ADVANCE);
    return STEP_DONE;
}

const StepType SAY_STEP = {.args = {RECORD(Say, ARGS)}, .takes_control = true, .run = run};
