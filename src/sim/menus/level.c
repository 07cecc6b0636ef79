/* The step that gives experience, and asks for the choice that each new level offers. After a victory, or for a choice
 * that a save still owes, the Game's `level_step` does the asking: it is this step, with no experience. */
#include "sim/script/steps.h"

static const Field OPTION_FIELDS[] = {
    {PROP(LevelOption, title, LINE), .required = true, .doc = "Its name, as players see it."},
    {PROP(LevelOption, description, LINE), .doc = "A line about it, for players."},
    {PROP(LevelOption, when, EXPRESSION), .doc = "It is offered only while this holds."},
    {PROP(LevelOption, gains, INLINE), .record = &GAINS_RECORD},
    {PROP(LevelOption, steps, THREAD), .doc = "Steps that run once it is picked."},
};
const Record LEVEL_OPTION_RECORD = {RECORD(LevelOption, OPTION_FIELDS)};

typedef struct Experience {
    Expression xp;
} Experience;

static const Field ARGS[] = {
    {PROP(Experience, xp, EXPRESSION), .draws = true, .required = true,
     .doc = "Gives experience, and waits for any choice that a new level offers. In a battle it is added to what a "
            "victory gives."}};

static LevelOffer options_that_hold(const Game *game, const World *world) {
    LevelOffer offer = {0};
    for (uint32_t i = 0; i < game->level_options.count; i++) {
        const LevelOption *option = &GAME_ARRAY(game, LevelOption, game->level_options)[i];
        if (evaluate(game, world, option->when)) {
            offer.options[offer.count++] = option;
        }
    }
    return offer;
}

LevelOffer level_offer(const Game *game, const World *world) {
    return dialogue_args(game, world, &XP_STEP) ? options_that_hold(game, world) : (LevelOffer){0};
}

void level_set(Sim *sim, int32_t level) {
    Growth *growth = &sim->world->growth;
    while (growth->levels + 1 < level) {
        growth->levels++;
        LevelOffer offer = options_that_hold(sim->game, sim->world);
        if (offer.count) {
            raise_stats(sim, WHOLE_PARTY, &offer.options[(growth->levels - 1) % offer.count]->gains);
        }
    }
}

static int32_t ask(Sim *sim, Thread *thread) {
    Growth *growth = &sim->world->growth;
    Script *script = &sim->world->script;
    if (script_has_forks(script, thread)) {
        return STEP_WAIT;
    }
    LevelOffer offer = growth->choices ? options_that_hold(sim->game, sim->world) : (LevelOffer){0};
    if (offer.count == 0) {
        growth->choices = 0;
        script->dialogue = script->dialogue.thread == thread_index(sim, thread) ? NO_DIALOGUE : script->dialogue;
        return STEP_DONE;
    }
    script_take_control(sim);
    script->skipping = false;
    if (!dialogue_hold(sim, thread, NONE, NONE)) {
        return STEP_WAIT;
    }
    move_cursor(sim, &script->dialogue.cursor, offer.count);
    if (!claim(sim, TF_JUMP)) {
        return STEP_WAIT;
    }
    const LevelOption *option = offer.options[script->dialogue.cursor];
    script->dialogue = NO_DIALOGUE;
    growth->choices--;
    emit(sim, EVENT_CONFIRM);
    raise_stats(sim, WHOLE_PARTY, &option->gains);
    once_keep_gains(sim, WHOLE_PARTY, &option->gains);
    if (!script_fork(sim, option->steps, thread)) {
        step_fault(sim, thread, "an option's steps were passed over, with " QUOTED(SCRIPT_THREADS) " lists under way");
    }
    return STEP_WAIT;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    Battle *battle = &sim->world->battle;
    /* The thread's deadline says whether it has given its experience. */
    if (thread->deadline) {
        return ask(sim, thread);
    }
    int32_t xp = sim_evaluate(sim, ((const Experience *)args)->xp);
    if (xp < 0) {
        return step_fault(sim, thread, "'xp' cannot take experience away");
    }
    if (in_battle(sim->world) && battle->phase != PHASE_OUTRO) {
        battle->xp = clampi((int64_t)battle->xp + xp, 0, INT32_MAX);
        return STEP_DONE;
    }
    if (gain_xp(sim, xp)) {
        emit_event(
            sim,
            (Event){.kind = EVENT_LEVEL_UP, .object = NONE, .fighter = NONE, .value = sim->world->growth.levels + 1});
    }
    thread->deadline = 1;
    return ask(sim, thread);
}

const StepType XP_STEP = {.args = {RECORD(Experience, ARGS)}, .yields = true, .run = run};
