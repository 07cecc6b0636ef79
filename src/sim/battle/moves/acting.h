/* What the battle's flow and the files of moves share. */
#ifndef SIM_BATTLE_MOVES_ACTING_H
#define SIM_BATTLE_MOVES_ACTING_H

#include "sim/battle/flow.h"
#include "sim/battle/hit.h"

static inline uint32_t fighter_bit(int32_t fighter) {
    return fighter == NONE ? 0 : 1U << (uint32_t)fighter;
}

/* The one nearest the front, or NONE. */
static inline int32_t first_fighter(uint32_t fighters) {
    return fighters ? __builtin_ctz(fighters) : NONE;
}

static inline Agenda *agenda_of(Sim *sim) {
    return WORLD_AT(sim->world, Agenda, sim->game->layout.agenda);
}

/* Tells the maker of something that no step or script is to blame for. */
static inline void battle_fault(Sim *sim, const char *why) {
    emit_event(sim, (Event){.kind = EVENT_FAULT, .object = NONE, .value = NONE, .text = why});
}

/* move.c */
/* A member's skills or an enemy's moves, and then those that its statuses grant. NULL past the last. */
const Skill *fighter_move(Asker asker, int32_t user, int32_t row);

/* Whether its `when` and its code allow it. */
bool move_allowed(Asker asker, int32_t user, const Skill *move);
int32_t move_weight(Asker asker, int32_t user, const Skill *move);
int32_t move_price(Asker asker, int32_t user, const Skill *move);

/* The fighters of its `with`, apart from the user. False if any cannot join in now. */
bool move_partners(const Game *game, const Battle *battle, int32_t user, const Skill *move, uint32_t *partners);

/* `wish` if the move can have that target, or else one as an enemy picks it. NONE if it has none. */
int32_t move_pick_target(Sim *sim, int32_t user, const Skill *move, int32_t wish);

/* action.c */
/* Begins a move whose turn and cost have been paid. */
void action_begin(Sim *sim, MoveCause cause, int32_t user, const Skill *move, int32_t item, int32_t target);
void action_land_delayed(Sim *sim, const PendingMove *pending);

/* Whether the code of the move under way begins its beats. */
bool action_is_coded(const Game *game, const Battle *battle);

/* Does the move's Effect, points and all, with no beats. */
void move_affect(Sim *sim, const Skill *move, BattleHit *hit);

/* In every tick of a battle, before its phase. */
void action_watch(Sim *sim);

/* What beats call: when a strike's hit is due, and when the beat is over. */
void action_hit(Sim *sim);
void action_go_on(Sim *sim);

/* In each tick of a command that is still undecided: deals the hit of a move that `grapples`, if one is due. */
void action_grapple(Sim *sim);
void move_update(Sim *sim);

/* beat.c */
/* A strike of several hits, which action_hit deals. */
void beat_volley(Sim *sim, uint32_t targets, int32_t hits, BeatOptions options);

/* How well this fighter blocks the hit that is due. */
Guard beat_guard(Sim *sim, int32_t target);
void walk_update(Sim *sim);
void prompt_update(Sim *sim);
void strike_update(Sim *sim);

/* agenda.c. Those that return a bool begin something if they can. */
const char *agenda_delay(Sim *sim, PendingMove pending);
void agenda_begin_turn(Sim *sim);
bool agenda_begin_queued(Sim *sim);
bool agenda_begin_delayed(Sim *sim, bool foes);

/* foes.c: begins a move of this foe, or returns false if it has none to make. */
bool foe_act(Sim *sim, int32_t foe);

/* lineup.c */
void foes_line_up(Sim *sim, const Lineup *lineup);

/* Takes away the foes that have fallen, and those that depend on them. Returns whether there were any. */
bool foes_clear_fallen(Sim *sim);
void fighter_steal(Sim *sim, int32_t thief, int32_t victim);
void foe_give_back(Sim *sim, int32_t foe);

#endif
