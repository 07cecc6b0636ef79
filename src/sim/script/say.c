#include "sim/script/steps.h"

typedef struct Say {
    int32_t say, speaker;
} Say;

static const Field ARGS[] = {
    {PROP(Say, say, LINE), .required = true, .doc = "Shows a line in the dialogue box, until `jump` is pressed."},
    {PROP(Say, speaker, ACTOR), .doc = "Who says it. By default, whoever was talked to."},
};

bool dialogue_hold(Sim *sim, const Thread *thread, int32_t line, int32_t speaker) {
    Script *script = &sim->world->script;
    Dialogue *dialogue = &script->dialogue;
    if (dialogue->thread == NONE) {
        int32_t otherwise = in_battle(sim->world) ? battle_speaker(&sim->world->battle) : script->speaker;
        *dialogue = (Dialogue){
            .line = line, .speaker = speaker == NONE ? otherwise : speaker, .thread = thread_index(sim, thread)};
        emit_event(sim, (Event){.kind = EVENT_SAY, .object = NONE, .value = line});
        return false;
    }
    if (dialogue->thread != thread_index(sim, thread)) {
        return false;
    }
    count_up(&dialogue->age);
    return true;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Say *say = args;
    Script *script = &sim->world->script;
    /* Even a skipped line takes its turn at the box, so that lists side by side keep their order. */
    if (!dialogue_hold(sim, thread, say->say, say->speaker)) {
        return STEP_WAIT;
    }
    bool hurried = held(sim, TF_ABILITY) && script->dialogue.age >= sim->tuning->skip_ticks;
    if (!claim(sim, TF_JUMP) && !hurried && !script->skipping) {
        return STEP_WAIT;
    }
    script->dialogue = NO_DIALOGUE;
    emit(sim, EVENT_ADVANCE);
    return STEP_DONE;
}

const StepType SAY_STEP = {.args = {RECORD(Say, ARGS)}, .takes_control = true, .is_talk = true, .run = run};
