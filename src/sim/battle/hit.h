/* A hit, from its aim to its aftermath. Everything that one fighter does to another's health goes through here. */
#ifndef SIM_BATTLE_HIT_H
#define SIM_BATTLE_HIT_H

#include "sim/battle/fighter.h"
#include "sim/commands/block.h"

struct BattleHit {
    int32_t user; /* or NONE */
    int32_t target;
    int32_t amount; /* its force at first, and in the end the damage */
    TagSet tags;
    uint32_t move; /* a Skill's offset in the Game, or 0 */
    int32_t item;  /* or NONE */
    Guard guard;
    int32_t score; /* of its action command, in percent */
    bool failed;   /* that command did */
    bool harmless; /* it can be blocked, and it flips and grounds, but it takes no health and calls only `aim` */
    bool weak, resisted;
    bool missed; /* a hook made it miss, so nothing comes of it */
};

static inline BattleHit hit_of(int32_t user, int32_t target, int32_t amount, TagSet tags) {
    return (BattleHit){.user = user,
                       .target = target,
                       .amount = amount,
                       .tags = tags_with(tags, TAGGED_ANY),
                       .item = NONE,
                       .score = 100};
}

/* The force of a plain attack: the user's attack, with the front's bonus, less its exhaustion. */
int32_t hit_force(Asker asker, int32_t user, TagSet tags);

/* Turns its force into its damage, and changes nothing else: `deal`, defence, the block, weaknesses and `take`. */
void hit_work_out(Asker asker, BattleHit *hit);

/* The whole of it: `aim`, hit_work_out, the damage, `fall`, `fell`, `hurt`, `dealt`, thorns and counters. */
void hit_land(Sim *sim, BattleHit *hit);

/* Does an Effect, all but its `points`, to `hit->target`. Begin the hit with hit_of, with no amount and the tags that
 * the engine gives, and set the rest. With `strikes` it lands as a hit. Only then can it be blocked. */
void effect_apply(Sim *sim, const Effect *effect, BattleHit *hit, bool strikes);

/* Its second half, after a hit that has landed: draining, cures, statuses and boosts. */
void effect_follow(Sim *sim, const Effect *effect, const BattleHit *hit);

/* The points that it restores. */
int32_t effect_points(Sim *sim, const Effect *effect, const BattleHit *hit);

#endif
