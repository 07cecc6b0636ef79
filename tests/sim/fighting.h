/* Plays battles for the tests. */
#ifndef TESTS_FIGHTING_H
#define TESTS_FIGHTING_H

#include "sim/sim.h"
#include "support/run.h"

/* Members with 10 health and 2 attack, and no commands. Each macro leaves its last mapping open for more keys. */
#define SOLO "members:\n- {name: ann, hp: 10"
#define DUO SOLO "}\n- {name: bob, hp: 10"
#define RAT "}\nenemies:\n- {name: rat, hp: 20"
#define IDLE ", moves: [{when: 'false'}]"
#define START "}\non_enter:\n- {battle: [rat]"
#define BRANCHES ", won: Won, lost: Lost, fled: Fled}\n- After\n"

enum { ANN, BOB, FOE = FIRST_FOE };

static inline Battle *battle_of(const Run *run) {
    return &run->world->battle;
}

static inline const Holding *holding(const Run *run, int32_t place, const char *name) {
    int32_t status = status_find(run->game, name);
    assert_true(status >= 0);
    return fighter_holding(run->game, run->world, place, status);
}

static inline void give_status(const Run *run, int32_t place, const char *name, int32_t turns) {
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    Infliction infliction = infliction_of(status_find(run->game, name), NONE);
    infliction.turns = turns;
    fighter_gain(&sim, place, infliction);
}

static inline Fighter *fighter(const Run *run, int32_t place) {
    return &run->world->battle.fighters[place];
}

static inline void tick(Run *run, uint32_t keys) {
    run_tick(run, &(TfInput){.keyboard = keys});
    check_battle(run->game, run->world);
}

static inline void press(Run *run, TfKey key) {
    tick(run, 0);
    tick(run, TF_BIT(key));
}

static inline void reach(Run *run, Phase phase) {
    for (int left = 3000; battle_of(run)->phase != (int32_t)phase; left--) {
        assert_true(left > 0);
        tick(run, 0);
    }
}

static inline bool waits_for_player(const World *world) {
    const Battle *battle = &world->battle;
    if (world->script.dialogue.line != NONE) {
        return world->script.dialogue.age > 10;
    }
    return battle->phase == PHASE_MENU || (battle->phase == PHASE_NONE && !world->script.running) ||
           ((battle->phase == PHASE_VICTORY || battle->phase == PHASE_DEFEAT) && battle->ticks >= BEAT_TICKS);
}

/* Plays on until the player has something to press. */
static inline void settle(Run *run) {
    int left = 5000;
    do {
        assert_true(left-- > 0);
        tick(run, 0);
    } while (!waits_for_player(run->world));
}

static inline Run *fight(const char *yaml) {
    Run *run = run_new(test_room(yaml), 0);
    settle(run);
    return run;
}

static inline void confirm(Run *run) {
    press(run, TF_JUMP);
    settle(run);
}

static inline void move_down(Run *run, int rows) {
    for (int i = 0; i < rows; i++) {
        press(run, TF_DOWN);
    }
}

/* Picks from the menu, and returns why that was refused, or "". */
static inline const char *pick(Run *run, Order order) {
    assert_int_equal(battle_of(run)->phase, PHASE_MENU);
    move_down(run, (battle_orders(run->world) + (int)order - battle_of(run)->order) % battle_orders(run->world));
    press(run, TF_JUMP);
    return refusal(run, LAST, TF_JUMP);
}

/* Gives an order with the first row of its list, at the first target. */
static inline void act(Run *run, Order order) {
    assert_string_equal(pick(run, order), "");
    if (order == ORDER_SKILL || order == ORDER_ITEM) {
        press(run, TF_JUMP);
    }
    if (battle_of(run)->phase == PHASE_TARGET) {
        press(run, TF_JUMP);
    }
    settle(run);
}

static inline int times(const Run *run, const char *event) {
    return count_ticks(ticks_of(run, event));
}

#endif
