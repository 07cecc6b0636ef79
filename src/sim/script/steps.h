/* The built-in steps. */
#ifndef SIM_SCRIPT_STEPS_H
#define SIM_SCRIPT_STEPS_H

#include "sim/sim.h"

#define STEP_TYPES(TYPE) \
    TYPE(SAY_STEP) \
    TYPE(CHOOSE_STEP) \
    TYPE(GIVE_STEP) \
    TYPE(TAKE_STEP) \
    TYPE(BERRIES_STEP) \
    TYPE(UNLOCK_STEP) \
    TYPE(LOCK_STEP) \
    TYPE(ABILITIES_STEP) \
    TYPE(JOIN_STEP) \
    TYPE(LEAVE_STEP) \
    TYPE(SWAP_STEP) \
    TYPE(RAISE_STEP) \
    TYPE(XP_STEP) \
    TYPE(MOVE_STEP) \
    TYPE(TURN_STEP) \
    TYPE(WAIT_STEP) \
    TYPE(CAMERA_STEP) \
    TYPE(SOUND_STEP) \
    TYPE(MUSIC_STEP) \
    TYPE(PLAY_STEP) \
    TYPE(EMOTE_STEP) \
    TYPE(HOP_STEP) \
    TYPE(FADE_STEP) \
    TYPE(IRIS_STEP) \
    TYPE(SHAKE_STEP) \
    TYPE(FLASH_STEP) \
    TYPE(PARTICLES_STEP) \
    TYPE(PICTURE_STEP) \
    TYPE(THEME_STEP) \
    TYPE(RUN_STEP) \
    TYPE(GOTO_STEP) \
    TYPE(TOGETHER_STEP) \
    TYPE(RETURN_STEP) \
    TYPE(STOP_STEP) \
    TYPE(END_STEP) \
    TYPE(PAUSING_STEP) \
    TYPE(COMMAND_STEP) \
    TYPE(SUBMARINE_STEP) \
    TYPE(SAVE_STEP) \
    TYPE(JUMP_TO_STEP) \
    TYPE(WARP_STEP) \
    TYPE(BATTLE_STEP) \
    TYPE(SUMMON_STEP) \
    TYPE(BECOME_STEP) \
    TYPE(END_BATTLE_STEP) \
    TYPE(REST_STEP) \
    TYPE(AFFECT_STEP) \
    TYPE(SHOP_STEP) \
    TYPE(INN_STEP) \
    TYPE(SET_STEP) \
    TYPE(IF_STEP)

#define DECLARE_STEP_TYPE(type) extern const StepType type;
STEP_TYPES(DECLARE_STEP_TYPE)

static inline int32_t thread_index(const Sim *sim, const Thread *thread) {
    return (int32_t)(thread - sim->world->script.threads);
}

/* The arguments of the step that a thread is on, if it is of this type. Otherwise NULL. */
const void *thread_args(const Game *game, const Thread *thread, const StepType *type);

/* The same, for the thread that has the dialogue box. */
const void *dialogue_args(const Game *game, const World *world, const StepType *type);

/* A bit for each thread that may run. A battle holds all but those of its own steps. */
uint32_t free_threads(const World *world);

enum { STEP_TICKS_MAX = 36000 }; /* the longest that one step takes by itself */

static inline int32_t wait_for(const Thread *thread, int32_t ticks) {
    return thread->age < ticks ? STEP_WAIT : STEP_DONE;
}

/* The start of a Field for a step's whole number, which may be an expression. Read it with step_amount. */
#define STEP_AMOUNT_KEY(key, Struct, member) KEY(key, Struct, member, AMOUNT), .of_step = true, .draws = true
#define STEP_AMOUNT(Struct, member) STEP_AMOUNT_KEY(#member, Struct, member)
#define TICKS_KEY(Struct) STEP_AMOUNT(Struct, ticks), .max = STEP_TICKS_MAX, .unit = "ticks"

/* Call it once each time that the step runs, since it may draw a random number. */
static inline int32_t step_amount(Sim *sim, Amount amount, int32_t min, int32_t max) {
    return amount.expression.count ? clampi(sim_evaluate(sim, amount.expression), min, max) : amount.number;
}

/* For an amount that is on show while its step waits, such as a price. */
static inline int32_t shown_amount(const Game *game, const World *world, Amount amount, int32_t max) {
    return amount.expression.count ? clampi(evaluate(game, world, amount.expression), 0, max) : amount.number;
}

/* Works out the ticks as the step begins, and keeps them in the thread's deadline. */
static inline int32_t wait_amount(Sim *sim, Thread *thread, Amount ticks) {
    if (thread->age == 0) {
        thread->deadline = step_amount(sim, ticks, 0, STEP_TICKS_MAX);
    }
    return wait_for(thread, thread->deadline);
}

/* The name as a step of this type has it for its first key, or 0 if none does. */
Text find_step_text(const Game *game, const StepType *type, const char *name);

/* Tells the maker why the thread's step could not be done. Returns STEP_DONE. */
int32_t step_fault(Sim *sim, const Thread *thread, const char *why);

/* Opens the dialogue box once it is free. Returns whether this thread has had it since an earlier tick. */
bool dialogue_hold(Sim *sim, const Thread *thread, int32_t line, int32_t speaker);

#endif
