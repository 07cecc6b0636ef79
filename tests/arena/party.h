/* For tests of the party's side of the arena: skills by name, commands with a chosen result, and hits from nowhere. */
#ifndef ARENA_PARTY_H
#define ARENA_PARTY_H

#include "bout.h"
#include "sim/battle/hit.h"

static inline Bout *bout_against(const char *enemies) {
    Bout *bout = bout_new(1);
    bout_start(bout, enemies);
    return bout;
}

static inline Bout *bout_wearing(int32_t member, const char *badge, int copies) {
    Bout *bout = bout_new(1);
    for (int i = 0; i < copies; i++) {
        bout_wear(bout, member, badge);
    }
    bout_start(bout, "dummy");
    return bout;
}

static inline void switch_to(Bout *bout, int32_t member) {
    for (int left = PARTY_MAX; bout->world->battle.actor != member; left--) {
        assert_true(left > 0);
        bout_press(bout, TF_SWITCH);
    }
}

/* The member's row for a skill, or for an item, or NONE. */
static inline int32_t row_of(Bout *bout, int32_t member, Phase list, const char *name) {
    switch_to(bout, member);
    MenuEntry entry;
    for (int32_t row = 0; battle_entry(bout->game, bout->world, list, row, &entry); row++) {
        Text text = list == PHASE_ITEMS ? game_item(bout->game, entry.item)->name : entry.skill->name;
        if (strcmp(game_text(bout->game, text), name) == 0) {
            return row;
        }
    }
    return NONE;
}

/* Each returns the log of just that action, in which every command succeeds. */

static inline const char *attack(Bout *bout, int32_t member) {
    switch_to(bout, member);
    g_string_truncate(bout->log, 0);
    bout_order(bout, ORDER_ATTACK, 0, NONE);
    return bout->log->str;
}

static inline const char *use(Bout *bout, int32_t member, Order order, const char *name, int32_t target) {
    int32_t row = row_of(bout, member, order == ORDER_ITEM ? PHASE_ITEMS : PHASE_SKILLS, name);
    assert_int_not_equal(row, NONE);
    g_string_truncate(bout->log, 0);
    bout_order(bout, order, row, target);
    return bout->log->str;
}

/* Picks a skill at its first target, and leaves its commands to `answer`. */
static inline void begin_skill(Bout *bout, int32_t member, const char *name) {
    Battle *battle = &bout->world->battle;
    int32_t row = row_of(bout, member, PHASE_SKILLS, name);
    assert_int_not_equal(row, NONE);
    battle->order = ORDER_SKILL;
    bout_press(bout, TF_JUMP);
    battle->cursor = row;
    bout_press(bout, TF_JUMP);
    if (battle->phase == PHASE_TARGET) {
        bout_press(bout, TF_JUMP);
    }
    g_string_truncate(bout->log, 0);
}

/* Ends the next command. `mark` counts the fighters that it could point at. */
static inline void answer(Bout *bout, bool success, int32_t score, int32_t mark) {
    Command *command = &bout->world->command;
    for (int left = 1000; bout->world->battle.phase != PHASE_PROMPT; left--) {
        assert_true(left > 0);
        bout_tick(bout, 0);
    }
    command->outcome = success ? OUTCOME_SUCCESS : OUTCOME_FAIL;
    command->result.score = score;
    command->result.mark = mark;
    bout_tick(bout, 0);
}

static inline const char *outcome(Bout *bout) {
    bout_settle(bout);
    return bout->log->str;
}

/* Lands a hit at once, and returns its damage. `tag` may be NONE. */
static inline int32_t land(const Bout *bout, int32_t user, int32_t target, int32_t force, int32_t tag, Guard guard) {
    Sim sim = bout_sim(bout);
    BattleHit hit = hit_of(user, target, force, tag == NONE ? (TagSet){0} : tags_with((TagSet){0}, tag));
    hit.guard = guard;
    hit_land(&sim, &hit);
    return hit.amount;
}

static inline int32_t blow(const Bout *bout, int32_t user, int32_t target, int32_t force) {
    return land(bout, user, target, force, NONE, GUARD_NONE);
}

static inline int32_t turns_of(const Bout *bout, int32_t place, const char *status) {
    return bout_status(bout, place, status)->turns;
}

static inline int32_t stacks_of(const Bout *bout, int32_t place, const char *status) {
    return bout_status(bout, place, status)->stacks;
}

#endif
