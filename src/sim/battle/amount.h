/* Numbers that a game may write as expressions about a fighter. */
#ifndef SIM_BATTLE_AMOUNT_H
#define SIM_BATTLE_AMOUNT_H

#include "base/field.h"
#include "sim/script/expression.h"

enum { STAT_MAX = 9999 };

/* Who wants to know. A question changes nothing, so the picture and the tools can ask it too. */
typedef struct Asker {
    const Game *game;
    const World *world;
    Sim *sim;      /* takes the work and the faults of scripts; NULL outside a tick */
    int32_t depth; /* of the hooks that it is inside; a hook that asks passes its own Asker on */
} Asker;

Asker asker_in(Sim *sim);

static inline Asker asker_of(const Game *game, const World *world) {
    return (Asker){.game = game, .world = world};
}

/* What hp(), stacks(), target_hp() and the like are about. Outside a battle, the fighters are Members instead. */
typedef struct Subject {
    int32_t fighter, target; /* or NONE */
    int32_t status;          /* or NONE */
    int32_t score;
    bool blocked; /* the hit that it is about */
    bool draws;   /* random() may draw; otherwise it gives its lowest value */
} Subject;

static inline Subject subject_of(int32_t fighter, int32_t target) {
    return (Subject){.fighter = fighter, .target = target, .status = NONE};
}

int32_t evaluate_about(Asker asker, Subject subject, Expression expression);

/* An expression's value is kept within STAT_MAX of 0. */
static inline int32_t amount_value(Asker asker, Subject subject, Amount amount) {
    return amount.expression.count ? clampi(evaluate_about(asker, subject, amount.expression), -STAT_MAX, STAT_MAX)
                                   : amount.number;
}

/* Whether it may be anything but 0. */
static inline bool amount_given(Amount amount) {
    return amount.number || amount.expression.count;
}

/* An entry of a FIELD_STATUSES, a FIELD_STATUS_GROUPS or a FIELD_TAG_AMOUNTS. A Span of them is sorted by key. */
typedef struct Rating {
    int32_t key;
    Amount amount; /* 1 where a file gives only the name */
} Rating;

#endif
