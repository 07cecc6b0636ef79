/* The use of one of a game's own abilities. All that it changes about the leader lies here with its state, and
 * player_enter wipes both, so no way of ending it can leave anything behind. Only a size outlasts it, until the
 * leader's own fits again. A game without such abilities has none of this in its World. */
#ifndef SIM_ABILITIES_USE_H
#define SIM_ABILITIES_USE_H

#include "sim/sim.h"

enum { USE_SPEED_MAX = 120, USE_FACTOR_MAX = 16 };

/* All zero unless the leader IS_OWN_ABILITY. */
typedef struct AbilityUse {
    int32_t place;        /* in the line, of the member who is seen doing it */
    float speed, gravity; /* times the usual */
    float fall_speed;
    Text look, clip; /* of that member, or 0 */
    Text held_look;  /* in place of the ability's own, or 0 */
    Bool placed;     /* that look is at `at`, and not on the member */
    Vec3 at;
    Bool driven, hovers; /* in this tick the leader goes at `velocity`, whose y counts only if it hovers */
    Vec3 velocity;
    Bool blocked; /* a wall stopped the last move */
    Bool finished;
} AbilityUse;

/* At `layout.use`. The state of the ability in use comes next. */
typedef struct OwnAbilities {
    float radius, height; /* while the leader IS_RESIZED */
    uint32_t used_in_air; /* the abilities that have a count below */
    int32_t air_uses[ABILITIES_MAX];
    AbilityUse use;
} OwnAbilities;

static inline const OwnAbilities *own_abilities(const Game *game, const World *world) {
    return WORLD_READ(world, OwnAbilities, game->layout.use);
}

/* NULL unless one of the game's own abilities is in use. */
static inline const AbilityUse *use_read(const Game *game, const World *world) {
    return leader_is(world, IS_OWN_ABILITY) ? &own_abilities(game, world)->use : NULL;
}

static inline AbilityUse *use_of(Sim *sim) {
    return (AbilityUse *)use_read(sim->game, sim->world);
}

static inline void *use_state(const Game *game, const World *world) {
    return (void *)(own_abilities(game, world) + 1);
}

/* The party's shape as it is now. */
static inline Form leader_form(const Game *game, const World *world) {
    return leader_is(world, IS_RESIZED)
               ? capsule_form(own_abilities(game, world)->radius, own_abilities(game, world)->height)
               : member_form(game);
}

/* Fills in the defaults, once the ability's state has been entered. */
void use_begin(Sim *sim);
void use_wipe(Sim *sim);

/* Makes `sim->move` what the use asks for. */
void use_steer(Sim *sim);

/* Ends the ability, as one that has run its course. */
void use_finish(Sim *sim);

/* At the end of a tick: forgets the uses of a jump that is over, and gives back the leader's size where it fits. */
void use_count_down(Sim *sim);

/* What an ability may do. Each does nothing unless one is in use, and holds its numbers to their ranges. */
void use_set_kind(Sim *sim, uint32_t kind, bool on);
void use_drive(Sim *sim, Vec3 velocity, bool hovers);
void use_launch(Sim *sim, float speed);
void use_face(Sim *sim, Vec3 direction);

/* Returns false, and changes nothing, if that size does not fit here. */
bool use_resize(Sim *sim, float radius, float height);

/* Gives the party its own size, whether or not that fits. */
void use_forget_size(Sim *sim);

/* Holds a number to a range, with NaN as zero. */
static inline float use_number(float value, float min, float max) {
    return minf(maxf(__builtin_isnan(value) ? 0 : value, min), max) + 0.0F;
}

#endif
