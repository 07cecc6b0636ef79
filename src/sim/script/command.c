#include "sim/script/steps.h"

typedef struct RunCommand {
    CommandDef command;
    int32_t success, fail;
    int32_t score;
} RunCommand;

static const Field ARGS[] = {
    {PROP(RunCommand, command, COMMAND), .required = true, .doc = "Runs an action command."},
    {PROP(RunCommand, success, STEPS), .doc = "Steps for when it succeeds."},
    {PROP(RunCommand, fail, STEPS), .doc = "Steps for when it fails."},
    {PROP(RunCommand, score, VARIABLE),
     .doc = "A counter that is set to its score, from 0 to 100, before those steps."},
};

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const RunCommand *step = args;
    Script *script = &sim->world->script;
    script->skipping = false;
    if (sim->world->command.def.type == NONE) {
        command_start(sim, step->command);
        script->command_thread = thread_index(sim, thread);
    }
    if (script->command_thread != thread_index(sim, thread)) {
        return STEP_WAIT;
    }
    Outcome outcome = command_update(sim);
    if (outcome != OUTCOME_PENDING && step->score != NONE) {
        set_variable(sim, step->score, command_score(sim));
    }
    return outcome == OUTCOME_PENDING ? STEP_WAIT : outcome == OUTCOME_SUCCESS ? step->success : step->fail;
}

const StepType COMMAND_STEP = {.args = {RECORD(RunCommand, ARGS)}, .takes_control = true, .run = run};
