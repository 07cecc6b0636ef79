/* Steps that decide what runs next, and when. */
#include "sim/script/steps.h"

/* Starts the lists beside each other, and waits until all have ended. */
static int32_t fork_and_join(Sim *sim, Thread *thread, const int32_t *lists, uint32_t count) {
    for (uint32_t i = 0; thread->age == 0 && i < count; i++) {
        if (!script_fork(sim, lists[i], thread)) {
            step_fault(sim, thread,
                       "a script was stopped here, with " QUOTED(
                           SCRIPT_THREADS) " lists of steps "
                                           "under way at once; 'goto' repeats an event without adding one");
            return STEP_STOP;
        }
    }
    return script_has_forks(&sim->world->script, thread) ? STEP_WAIT : STEP_DONE;
}

typedef struct Jump {
    int32_t event;
} Jump;

static const Field RUN_ARGS[] = {
    {KEY("run", Jump, event, EVENT), .required = true, .doc = "Runs a named event, and goes on when it has ended."}};

static int32_t run_run(Sim *sim, Thread *thread, const void *args) {
    return fork_and_join(sim, thread, &((const Jump *)args)->event, 1);
}

const StepType RUN_STEP = {.args = {RECORD(Jump, RUN_ARGS)}, .is_talk = true, .run = run_run};

static const Field GOTO_ARGS[] = {{KEY("goto", Jump, event, EVENT), .required = true,
                                   .doc = "Runs a named event in place of the rest of this one, so it can loop."}};

static int32_t run_goto(Sim *sim, Thread *thread, const void *args) {
    (void)sim;
    (void)thread;
    int32_t first = ((const Jump *)args)->event;
    return first == NONE ? STEP_END : first;
}

const StepType GOTO_STEP = {.args = {RECORD(Jump, GOTO_ARGS)}, .is_talk = true, .run = run_goto};

typedef struct Together {
    Span together;
} Together;

static const Field TOGETHER_ARGS[] = {
    {PROP(Together, together, THREAD), .list = true, .required = true,
     .doc = "Runs steps, or lists of steps, side by side, and goes on when all have ended. Their lines take turns."}};

static int32_t run_together(Sim *sim, Thread *thread, const void *args) {
    Span lists = ((const Together *)args)->together;
    return fork_and_join(sim, thread, GAME_ARRAY(sim->game, int32_t, lists), lists.count);
}

const StepType TOGETHER_STEP = {.args = {RECORD(Together, TOGETHER_ARGS)}, .run = run_together};

typedef struct ExitStep {
    Expression condition;
} ExitStep;

static bool exits(Sim *sim, const void *args) {
    return sim_evaluate(sim, ((const ExitStep *)args)->condition);
}

static const Field RETURN_ARGS[] = {
    {KEY("return", ExitStep, condition, EXPRESSION), .draws = true, .required = true,
     .doc = "If this holds, as `true` does, ends this event or this list of a `together`. What started it goes on."}};

static int32_t run_return(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    return exits(sim, args) ? STEP_END : STEP_DONE;
}

const StepType RETURN_STEP = {.args = {RECORD(ExitStep, RETURN_ARGS)}, .is_talk = true, .run = run_return};

static const Field STOP_ARGS[] = {
    {KEY("stop", ExitStep, condition, EXPRESSION), .draws = true, .required = true,
     .doc = "If this holds, as `true` does, ends this event, those that ran it and whatever runs beside it."}};

static int32_t run_stop(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    return exits(sim, args) ? STEP_STOP : STEP_DONE;
}

const StepType STOP_STEP = {.args = {RECORD(ExitStep, STOP_ARGS)}, .is_talk = true, .run = run_stop};

typedef struct End {
    Expression end;
    int32_t text;
} End;

static const Field END_ARGS[] = {
    {PROP(End, end, EXPRESSION), .draws = true, .required = true,
     .doc = "If this holds, as `true` does, ends the game: the ending card shows, and nothing more runs."},
    {PROP(End, text, LINE), .doc = "A last line for the card."},
};

static int32_t run_end(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    const End *end = args;
    if (!sim_evaluate(sim, end->end)) {
        return STEP_DONE;
    }
    sim->world->ended = true;
    sim->world->travel.leaving = false; /* a door or a warp may have been taken in this tick */
    sim->world->ending = end->text;
    emit(sim, EVENT_THE_END);
    return STEP_STOP;
}

const StepType END_STEP = {.args = {RECORD(End, END_ARGS)}, .takes_control = true, .run = run_end};

typedef struct Wait {
    Amount wait;
} Wait;

static const Field WAIT_ARGS[] = {
    {STEP_AMOUNT(Wait, wait), .required = true, .max = STEP_TICKS_MAX, .unit = "ticks", .doc = "Lets time pass."}};

static int32_t run_wait(Sim *sim, Thread *thread, const void *args) {
    return wait_amount(sim, thread, ((const Wait *)args)->wait);
}

const StepType WAIT_STEP = {.args = {RECORD(Wait, WAIT_ARGS)}, .takes_control = true, .run = run_wait};

typedef struct Pausing {
    Bool pausing;
} Pausing;

static const Field PAUSING_ARGS[] = {
    {PROP(Pausing, pausing, BOOL), .required = true,
     .doc = "`false` forbids the pause screen and the HUD, also after the event, until `true` allows them."}};

static int32_t run_pausing(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    sim->world->player.no_pause = !((const Pausing *)args)->pausing;
    return STEP_DONE;
}

const StepType PAUSING_STEP = {.args = {RECORD(Pausing, PAUSING_ARGS)}, .run = run_pausing};
