/* What the files of statuses, fighters and hits share. */
#ifndef SIM_BATTLE_STATUSES_HOLDING_H
#define SIM_BATTLE_STATUSES_HOLDING_H

#include "sim/battle/flow.h"

/* Holding.marks. The first two last until its holder's next action begins. */
enum {
    HOLDING_FRESH = 1, /* it was gained since the last began */
    HOLDING_SPENT = 2,
    HOLDING_LEAVING = 4, /* its `lost` hooks are running */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `rating` is a name being declared. */
#define EACH_RATING(rating, game, span) \
    for (const Rating *rating = GAME_ARRAY(game, Rating, span); \
         rating < GAME_ARRAY(game, Rating, span) + (span).count; rating++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Fighter *fighter_at(const Sim *sim, int32_t fighter) {
    return &sim->world->battle.fighters[fighter];
}

static inline Subject status_subject(int32_t holder, int32_t status, int32_t other) {
    return (Subject){.fighter = holder, .target = other, .status = status};
}

static inline Subject drawing(Subject subject) {
    subject.draws = true;
    return subject;
}

/* Of a fighter that is present. */
Holding *holding_at(Sim *sim, int32_t fighter, int32_t status);

/* Gives or takes the status with no hook. Its state starts afresh either way. */
void holding_switch(Sim *sim, int32_t fighter, int32_t status, bool held);

/* Lowers its stacks. With none left it is lost. */
void holding_lower(Sim *sim, int32_t fighter, int32_t status, int32_t stacks);

/* Takes one turn off a status that has any, and ends it at 0. */
void holding_count_down(Sim *sim, int32_t fighter, int32_t status);

/* Ends what keeps the fighter in the air. What is innate comes back when its side's turn ends. */
void knock_down(Sim *sim, int32_t fighter);

/* Calls `visit` with the Defences of the fighter's kind, of each copy of what it wears, and of its statuses. */
typedef void DefencesVisitor(Asker asker, const Defences *defences, Subject subject, void *data);
void defences_visit(Asker asker, int32_t fighter, int32_t other, DefencesVisitor *visit, void *data);

/* Reports a fault at the place where the status is written. */
void status_fault(Sim *sim, const StatusDef *def, const char *why);

/* Takes `hit->amount` off its target, which may fall, and calls `hurt`. */
void fighter_damage(Sim *sim, BattleHit *hit);

/* A walk over the statuses that a fighter had when it began. It outlasts whatever hooks do on the way: it passes over
 * those that are lost, and follows the fighter to another index. */
typedef struct StatusWalk {
    Fighter then;
    int32_t fighter, status;
} StatusWalk;

static inline StatusWalk status_walk(const World *world, int32_t fighter) {
    return (StatusWalk){world->battle.fighters[fighter], fighter, NONE};
}

bool status_walk_next(const Game *game, const World *world, StatusWalk *walk);

/* The index that a fighter has now. It stays as it was if the fighter has gone, or for NONE. */
int32_t fighter_follow(const World *world, int32_t fighter, int32_t id);

static inline int32_t id_at(const World *world, int32_t fighter) {
    return fighter == NONE ? 0 : world->battle.fighters[fighter].id;
}

#endif
