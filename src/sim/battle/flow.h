/* What the files of the battle share. */
#ifndef SIM_BATTLE_FLOW_H
#define SIM_BATTLE_FLOW_H

#include "sim/battle/hit.h"
#include "sim/sim.h"

static inline void battle_enter(Sim *sim, Phase phase) {
    sim->world->battle.phase = (int32_t)phase;
    sim->world->battle.ticks = 0;
}

static inline const Encounter *battle_encounter(const Sim *sim) {
    return encounter_of(sim->game, &sim->world->battle);
}

/* Of a set of fighters, only the one nearest the front, which is the lowest bit. */
static inline uint32_t frontmost(uint32_t fighters) {
    return fighters & (~fighters + 1);
}

static inline uint32_t game_offset(const Game *game, const void *part) {
    return (uint32_t)((const char *)part - (const char *)game);
}

static inline void battle_emit(Sim *sim, EventKind kind, int32_t fighter, int32_t value) {
    emit_event(sim, (Event){.kind = kind, .object = NONE, .fighter = fighter, .value = value});
}

/* Runs steps for a fighter, or NONE. The battle waits for them. */
void battle_run(Sim *sim, int32_t steps, int32_t fighter);

/* turns.c */
void between_update(Sim *sim);
void turn_begin(Sim *sim);

/* Whether no enemy has fallen, nothing is queued, and the battle is undecided. */
bool battle_is_settled(Sim *sim);

/* menu.c */
/* Whether the member can act, and has an order that would spend a turn. */
bool menu_can_open(Sim *sim, int32_t member);
void menu_open(Sim *sim, int32_t member);

/* Tells the statuses of the member whose menu it is that it has given an order. */
void order_announce(Sim *sim, Deed deed, int32_t target);
void menu_update(Sim *sim);
void list_update(Sim *sim);
void bench_update(Sim *sim);
void target_update(Sim *sim);
void flee_update(Sim *sim);

/* roster.c */
/* Puts a member at the back of the line, and returns its place. */
int32_t enlist(Sim *sim, int32_t member);
void keep_wounds(Sim *sim);

/* Undoes what the battle's steps did to who is in the party, and to its abilities. */
void restore_party(Sim *sim);

/* battle.c */
void give_drop(Sim *sim, int32_t foe, int32_t item);
void battle_conclude(Sim *sim, Result result);

#endif
