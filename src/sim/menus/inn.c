#include "sim/script/steps.h"

/* The night is a fade out, the same time in the dark, and a fade in. The thread's deadline is when it ends, or 0
 * while the inn is still asking. */
enum { FADE_TICKS = 30, NIGHT_TICKS = 3 * FADE_TICKS };

static const Field ARGS[] = {
    {KEY("inn", Inn, price, AMOUNT), .of_step = true, .required = true, .max = COORDINATE_MAX, .unit = "berries",
     .doc = "Offers a rest at this price. It restores health and points, behind a fade."},
    {PROP(Inn, prompt, LINE), .doc = "A line that stays up while it asks."},
    {PROP(Inn, speaker, ACTOR), .doc = "Who says it. By default, whoever was talked to."},
    {PROP(Inn, accept, LINE), .initial = "Rest", .doc = "The first option."},
    {PROP(Inn, decline, LINE), .initial = "Not now", .doc = "The second."},
    {PROP(Inn, then, STEPS), .doc = "Steps for after the rest."},
    {PROP(Inn, declined, STEPS), .doc = "Steps for when the player says no."},
    {KEY("short", Inn, too_dear, STEPS), .doc = "Steps for when the party cannot pay. Without them, it keeps asking."},
};

Offer inn_offer(const Game *game, const World *world) {
    const Inn *inn = dialogue_args(game, world, &INN_STEP);
    return inn ? (Offer){2, {{.line = inn->accept}, {.line = inn->decline}}} : (Offer){0};
}

int32_t inn_price(const Game *game, const World *world) {
    const Inn *inn = dialogue_args(game, world, &INN_STEP);
    return inn ? shown_amount(game, world, inn->price, (int32_t)COORDINATE_MAX) : NONE;
}

float inn_darkness(const Game *game, const World *world) {
    for (const Thread *thread = world->script.threads; thread < world->script.threads + SCRIPT_THREADS; thread++) {
        if (thread->deadline && thread_args(game, thread, &INN_STEP)) {
            int32_t left = thread->deadline - thread->age;
            return clampf((float)(left < NIGHT_TICKS / 2 ? left : NIGHT_TICKS - left) / FADE_TICKS, 0, 1);
        }
    }
    return 0;
}

static int32_t ask(Sim *sim, Thread *thread, const Inn *inn) {
    Dialogue *dialogue = &sim->world->script.dialogue;
    sim->world->script.skipping = false;
    if (!dialogue_hold(sim, thread, inn->prompt, inn->speaker)) {
        return STEP_WAIT;
    }
    move_cursor(sim, &dialogue->cursor, 2);
    if (!claim(sim, TF_JUMP)) {
        return STEP_WAIT;
    }
    if (dialogue->cursor) {
        *dialogue = NO_DIALOGUE;
        emit(sim, EVENT_CANCEL);
        return inn->declined;
    }
    int32_t price = inn_price(sim->game, sim->world);
    if (world_variable(sim->game, sim->world, VARIABLE_BERRIES) < price) {
        sim->events->refused[TF_JUMP] = "too_dear";
        if (inn->too_dear == NONE) {
            return STEP_WAIT;
        }
        *dialogue = NO_DIALOGUE;
        return inn->too_dear;
    }
    *dialogue = NO_DIALOGUE;
    give_berries(sim, -price);
    emit(sim, EVENT_CONFIRM);
    thread->age = 0;
    thread->deadline = NIGHT_TICKS;
    return STEP_WAIT;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const Inn *inn = args;
    if (!thread->deadline) {
        return in_battle(sim->world) ? step_fault(sim, thread, "an inn cannot open in a battle")
                                     : ask(sim, thread, inn);
    }
    if (thread->age == FADE_TICKS) {
        party_rest(sim);
        emit(sim, EVENT_REST);
    }
    return thread->age < thread->deadline ? STEP_WAIT : inn->then;
}

const StepType INN_STEP = {.args = {RECORD(Inn, ARGS)}, .takes_control = true, .is_talk = true, .run = run};
