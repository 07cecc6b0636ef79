/* The step that raises stats for good. */
#include "sim/script/steps.h"

typedef struct Raises {
    Amount hp, attack, defence, points, badge_points;
} Raises;

#define RAISE(member) STEP_AMOUNT(Raises, member), .min = -STAT_MAX, .max = STAT_MAX

static const Field RAISES_FIELDS[] = {
    {RAISE(hp), .doc = "Added to health."},
    {RAISE(attack), .doc = "Added to attack."},
    {RAISE(defence), .doc = "Added to defence."},
    {RAISE(points), .doc = "Added to the party's points."},
    {RAISE(badge_points), .doc = "Added to the party's badge points."},
};
static const Record RAISES_RECORD = {RECORD(Raises, RAISES_FIELDS)};

typedef struct RaiseStep {
    Raises raise;
    int32_t member; /* or NONE */
} RaiseStep;

static const Field ARGS[] = {
    {NESTED(RaiseStep, raise, RAISES_RECORD), .required = true,
     .doc = "Raises stats for good, as in `{hp: 1}`, and shows a card. In an item or a skill it is for the member "
            "that it was used on, and elsewhere for the whole party, those who join later included."},
    {PROP(RaiseStep, member, MEMBER), .doc = "It is for this member instead."},
};

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const RaiseStep *step = args;
    int32_t aimed =
        in_battle(sim->world) ? battle_aimed_member(sim->game, &sim->world->battle) : sim->world->script.aimed;
    int32_t member = step->member == NONE ? aimed : step->member;
    /* One statement each, so that any draws come in this order. */
    Gains gains = {0};
    gains.hp = step_amount(sim, step->raise.hp, -STAT_MAX, STAT_MAX);
    gains.attack = step_amount(sim, step->raise.attack, -STAT_MAX, STAT_MAX);
    gains.defence = step_amount(sim, step->raise.defence, -STAT_MAX, STAT_MAX);
    gains.points = step_amount(sim, step->raise.points, -STAT_MAX, STAT_MAX);
    gains.badge_points = step_amount(sim, step->raise.badge_points, -STAT_MAX, STAT_MAX);
    raise_stats(sim, member, &gains);
    emit_event(sim, (Event){.kind = EVENT_RAISE,
                            .object = NONE,
                            .fighter = NONE,
                            .value = thread->step,
                            .count = member,
                            .gains = gains});
    return STEP_DONE;
}

const StepType RAISE_STEP = {.args = {RECORD(RaiseStep, ARGS)}, .yields = true, .run = run};
