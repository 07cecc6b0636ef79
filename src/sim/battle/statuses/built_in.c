/* The statuses that every game has. They use hooks in place of expressions, whose functions a game may hide. */
#include "sim/battle/statuses/holding.h"

static void take_a_tenth(const StatusType *type, StatusCall *call) {
    (void)type;
    Sim *sim = call->asker.sim;
    const Fighter *victim = fighter_at(sim, call->holder);
    int32_t cap = sim->tuning->poison_cap;
    fighter_hurt(sim, call->holder, clampi(clampi((victim->stats.hp + 9) / 10, 0, cap), 0, victim->hp - 1),
                 (TagSet){0});
}

static void announce_flip(const StatusType *type, StatusCall *call) {
    (void)type;
    battle_emit(call->asker.sim, EVENT_FLIP, call->holder, call->hook == HOOK_GAINED);
}

static void announce_study(const StatusType *type, StatusCall *call) {
    (void)type;
    battle_emit(call->asker.sim, EVENT_STUDY, call->holder, 0);
    int32_t first = call->asker.game->scripts.studied;
    if (first && is_foe(call->holder)) {
        set_variable(call->asker.sim, first + call->asker.world->battle.fighters[call->holder].kind, true);
    }
}

static void add_stacks(const StatusType *type, StatusCall *call) {
    (void)type;
    call->value += fighter_has(call->asker.game, call->asker.world, call->holder, call->status);
}

static void take_stacks(const StatusType *type, StatusCall *call) {
    (void)type;
    call->value -= fighter_has(call->asker.game, call->asker.world, call->holder, call->status);
}

#define ON(hook) (1U << HOOK_##hook)
#define LASTING "max_stacks: 9999, lasts_when_fallen: true"

/* Recordings depend on the order of the first three, in which their chances are drawn. */
const StatusType BUILT_IN_STATUS_TYPES[BUILT_IN_STATUSES] = {
    [STATUS_POISON] = {.name = "poison",
                       .title = "Poison",
                       .announcement = "Poisoned!",
                       .doc = "Each turn it takes a tenth of full health, rounded up, but never the last point.",
                       .keys = "{icon: poison, tags: harmful, turns: 2, tint: '#e2c4ff', drift: fx_poison,"
                               " drift_ahead: -0.5}",
                       .hooks = {ON(TURN_END)},
                       .call = take_a_tenth},
    [STATUS_FREEZE] = {.name = "freeze",
                       .title = "Frozen",
                       .announcement = "Frozen!",
                       .doc = "The fighter loses its turns and cannot block. A hit deals 1 more, and ends it.",
                       .keys = "{icon: snowflake, tags: harmful, turns: 2, stops_acting: true, damage_taken: {any: 1},"
                               " broken_by: any, tint: '#b8e0ff', clip: hurt, rigid: true, cover: ice_case}"},
    [STATUS_SLEEP] = {.name = "sleep",
                      .title = "Asleep",
                      .announcement = "Asleep!",
                      .doc = "The fighter loses its turns, cannot block, and heals 1 each turn. A hit ends it.",
                      .keys = "{icon: sleep, tags: harmful, turns: 2, stops_acting: true, turn_heal: 1, broken_by: any,"
                              " clip: sleep, slowdown: 3, squash: 0.05, breath: 0.03, drift: fx_sleep,"
                              " drift_ahead: 0.9, drift_up: 1.3}"},
    [STATUS_FLYING] = {.name = "flying",
                       .title = "Flying",
                       .doc = "Only what reaches the air can hit it.",
                       .keys = "{position: air, lasts_when_fallen: true}"},
    [STATUS_FLIPPED] = {.name = "flipped",
                        .title = "Flipped",
                        .doc = "It has no defence, and spends its next turn getting up.",
                        .keys = "{turns: 1, ends: recovery, no_defence: true, lasts_when_fallen: true}",
                        .hooks = {ON(GAINED) | ON(LOST)},
                        .call = announce_flip},
    [STATUS_FLIPPABLE] = {.name = "flippable", .title = "Flippable", .doc = "A hit that flips can turn it over."},
    [STATUS_ATTACK_BOOST] = {.name = "attack_boost",
                             .title = "Attack up",
                             .doc = "Each stack adds 1 to attack.",
                             .keys = "{icon: sword_up, tags: helpful, opposes: attack_drop, " LASTING "}",
                             .hooks = {ON(ATTACK)},
                             .call = add_stacks},
    [STATUS_ATTACK_DROP] = {.name = "attack_drop",
                            .title = "Attack down",
                            .doc = "Each stack takes 1 off attack.",
                            .keys = "{icon: sword_down, tags: harmful, " LASTING "}",
                            .hooks = {ON(ATTACK)},
                            .call = take_stacks},
    [STATUS_DEFENCE_BOOST] = {.name = "defence_boost",
                              .title = "Defence up",
                              .doc = "Each stack adds 1 to defence.",
                              .keys = "{icon: shield_up, tags: helpful, opposes: defence_drop, " LASTING "}",
                              .hooks = {ON(DEFENCE)},
                              .call = add_stacks},
    [STATUS_DEFENCE_DROP] = {.name = "defence_drop",
                             .title = "Defence down",
                             .doc = "Each stack takes 1 off defence.",
                             .keys = "{icon: shield_down, tags: harmful, " LASTING "}",
                             .hooks = {ON(DEFENCE)},
                             .call = take_stacks},
    [STATUS_UNDERGROUND] = {.name = "underground",
                            .title = "Underground",
                            .doc = "Only what reaches underground can hit it.",
                            .keys = "{position: underground}"},
    [STATUS_AWAY] = {.name = "away", .title = "Out of reach", .doc = "Nothing can hit it.", .keys = "{position: away}"},
    [STATUS_CHARGE] = {.name = "charge",
                       .title = "Charged",
                       .announcement = "Charged!",
                       .doc = "Each stack, up to 3, adds 1 to the fighter's next attack.",
                       .keys = "{icon: charge, tags: helpful, max_stacks: 3, spent_by: any}",
                       .hooks = {ON(ATTACK)},
                       .call = add_stacks},
    [STATUS_STUDIED] = {.name = "studied",
                        .title = "Studied",
                        .doc = "The party has studied it.",
                        .keys = "{lasts_when_fallen: true}",
                        .hooks = {ON(GAINED)},
                        .call = announce_study},
};
