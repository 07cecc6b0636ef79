/* What a skill does to each of its targets, as a game's files say it. */
#ifndef SIM_BATTLE_EFFECT_H
#define SIM_BATTLE_EFFECT_H

#include "sim/battle/amount.h"
#include "sim/battle/tags.h"

typedef struct Effect {
    Amount power, damage;
    Bool has_damage;
    TagSet tags; /* use effect_tags, which adds those that the next four stand for */
    Bool reaches_air, pierces, flips, grounds;
    int32_t drain;
    Bool scales;
    Amount heal, points;
    Span inflicts, cures; /* Rating */
    Amount turns, chance;
    Bool despite_block;
    int32_t boost_attack, boost_defence;
    Bool studies;
} Effect;

extern const Record EFFECT_RECORD;

TagSet effect_tags(const Effect *effect);

/* What is wrong with it for a skill that is, or is not, aimed at foes; or NULL. */
const char *effect_mistake(const Effect *effect, bool at_foes);

#endif
