/* Steps that read and write flags and counters. */
#include "sim/script/steps.h"

typedef struct Set {
    Span set;
} Set;

static const Field SET_ARGS[] = {
    {PROP(Set, set, ASSIGNMENTS), .draws = true, .required = true,
     .doc = "Gives flags and counters new values, in order: `{door_open: true, tries: tries + 1}`."},
};

static int32_t run_set(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    const Set *step = args;
    for (uint32_t i = 0; i < step->set.count && !overworked(sim); i++) {
        Assignment assignment = GAME_ARRAY(sim->game, Assignment, step->set)[i];
        int32_t value = sim_evaluate(sim, assignment.value);
        once_spend(sim, assignment.variable, value);
        set_variable(sim, assignment.variable, value);
    }
    return STEP_DONE;
}

const StepType SET_STEP = {.args = {RECORD(Set, SET_ARGS)}, .is_talk = true, .run = run_set};

typedef struct If {
    Expression condition;
    int32_t then, otherwise;
} If;

static const Field IF_ARGS[] = {
    {KEY("if", If, condition, EXPRESSION), .draws = true, .required = true,
     .doc = "Chooses between two lists of steps."},
    {PROP(If, then, STEPS), .doc = "For when the condition holds."},
    {KEY("else", If, otherwise, STEPS), .doc = "For when it does not."},
};

static int32_t run_if(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    const If *step = args;
    return sim_evaluate(sim, step->condition) ? step->then : step->otherwise;
}

const StepType IF_STEP = {.args = {RECORD(If, IF_ARGS)}, .is_talk = true, .run = run_if};
