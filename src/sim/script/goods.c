/* Steps that change what the party has, and what it can do. */
#include "sim/menus/screen.h"
#include "sim/script/steps.h"

enum { COUNT_MAX = 1000000 };

typedef struct Goods {
    int32_t item;
    Amount count;
} Goods;

#define HOW_MANY STEP_AMOUNT(Goods, count), .initial = "1", .min = 1, .max = COUNT_MAX

static const Field GIVE_ARGS[] = {
    {KEY("give", Goods, item, ITEM), .required = true, .doc = "Gives the party an item, and shows its card."},
    {HOW_MANY, .doc = "How many."},
};

static int32_t run_give(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    const Goods *goods = args;
    int32_t count = step_amount(sim, goods->count, 0, COUNT_MAX);
    if (count > 0 && may_gain(sim->game, sim->world, goods->item, count, GAIN_GIFT)) {
        give_item(sim, goods->item, count);
        emit_value(sim, EVENT_GOT, goods->item, count);
    }
    return STEP_DONE;
}

const StepType GIVE_STEP = {.args = {RECORD(Goods, GIVE_ARGS)}, .run = run_give};

static const Field TAKE_ARGS[] = {
    {KEY("take", Goods, item, ITEM), .required = true, .doc = "Takes an item from the party."},
    {HOW_MANY, .doc = "How many, or all that it has if that is fewer."},
};

static int32_t run_take(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    const Goods *goods = args;
    give_item(sim, goods->item, -step_amount(sim, goods->count, 0, COUNT_MAX));
    return STEP_DONE;
}

const StepType TAKE_STEP = {.args = {RECORD(Goods, TAKE_ARGS)}, .run = run_take};

typedef struct Berries {
    Amount berries;
} Berries;

static const Field BERRIES_ARGS[] = {
    {STEP_AMOUNT(Berries, berries), .required = true, .min = -COUNT_MAX, .max = COUNT_MAX,
     .doc =
         "Gives berries. A negative number takes them, down to none. The counter `berries` says how many are left."}};

static int32_t run_berries(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    int32_t count = step_amount(sim, ((const Berries *)args)->berries, -COUNT_MAX, COUNT_MAX);
    give_berries(sim, count);
    if (count > 0) {
        emit_value(sim, EVENT_GOT, NONE, count);
    }
    return STEP_DONE;
}

const StepType BERRIES_STEP = {.args = {RECORD(Berries, BERRIES_ARGS)}, .run = run_berries};

typedef struct Abilities {
    uint32_t set;
} Abilities;

#define ABILITIES(key) KEY(key, Abilities, set, SET), .required = true, ABILITY_CHOICES

static int32_t set_abilities(Sim *sim, uint32_t abilities) {
    sim->world->party.abilities = abilities;
    sim->world->logic_changed = true;
    return STEP_DONE;
}

static const Field UNLOCK_ARGS[] = {
    {ABILITIES("unlock"), .doc = "Unlocks abilities, and shows a card for each that is new."}};

static int32_t run_unlock(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    uint32_t fresh = ((const Abilities *)args)->set & ~sim->world->party.abilities;
    EACH_ABILITY (ability, fresh) {
        emit_value(sim, EVENT_UNLOCK, ability, 0);
    }
    return set_abilities(sim, sim->world->party.abilities | fresh);
}

const StepType UNLOCK_STEP = {.args = {RECORD(Abilities, UNLOCK_ARGS)}, .run = run_unlock};

/* These two take control, which ends an ability that is in use. */

static const Field LOCK_ARGS[] = {{ABILITIES("lock"), .doc = "Locks abilities."}};

static int32_t run_lock(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    return set_abilities(sim, sim->world->party.abilities & ~((const Abilities *)args)->set);
}

const StepType LOCK_STEP = {.args = {RECORD(Abilities, LOCK_ARGS)}, .takes_control = true, .run = run_lock};

static const Field EXACT_ARGS[] = {{ABILITIES("abilities"), .doc = "Unlocks these and locks the rest, with no card."}};

static int32_t run_exact(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    return set_abilities(sim, ((const Abilities *)args)->set);
}

const StepType ABILITIES_STEP = {.args = {RECORD(Abilities, EXACT_ARGS)}, .takes_control = true, .run = run_exact};
