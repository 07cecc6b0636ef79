/* The party, and the one state machine that the leader is in. */
#ifndef SIM_PLAYER_H
#define SIM_PLAYER_H

#include "sim/game.h"
#include "sim/motion/body.h"

typedef enum PlayerState {
    STATE_FREE,
    STATE_SLASH,
    STATE_COUNT,
} PlayerState;

extern const char *const STATE_NAMES[];

typedef struct Party {
    int32_t count;  /* members, who take turns to lead */
    int32_t guests; /* who come after them in `order`, and only follow */
    int32_t order[PARTY_MAX];
    int32_t shown[PARTY_MAX]; /* `order` as it is drawn, which lags during a switch */
    uint32_t abilities;       /* unlocked */
} Party;

/* Which way a cut-out is turned, and whether it is stepping. */
typedef struct Pose {
    Bool left;
    Bool away;
    Bool walking;
} Pose;

typedef struct Player {
    Body body;
    Pose pose;
    Vec3 heading;
    Vec3 respawn;
    int32_t state;
    int32_t age;       /* ticks that have ended in this state */
    int32_t air_ticks; /* ticks that have ended in the air */
    int32_t ability_ticks; /* how long the ability input has been held */
    Bool ability_claimed;  /* the input is still down from something else, such as skipping dialogue */
    Bool horn_last;        /* the last action was the horn's, whose cooldown is the short one */
    int32_t jump_cooldown, switch_cooldown, action_cooldown, pause_cooldown, interact_cooldown;
    Bool no_pause;
    int32_t strike; /* counts actions, so that one action strikes an object once */
} Player;

typedef struct Follower {
    Body body;
    Pose pose;
} Follower;

typedef struct Hud {
    int32_t ticks;       /* shown while above 0 */
    int32_t berry_ticks; /* likewise for the berry counter */
    int32_t idle_ticks;
} Hud;

extern const Record PARTY_RECORD, PLAYER_RECORD, FOLLOWER_RECORD, HUD_RECORD;

static inline int32_t party_followers(const Party *party) {
    return party->count + party->guests - 1;
}

static inline Form member_form(const Game *game) {
    return capsule_form(game->tuning.member_radius, game->tuning.member_height);
}

/* Whether the leader has this ability, and it is unlocked. */
bool leader_can(const Game *game, const World *world, Ability ability);

/* The phases of a tick, in order. Only player_decide needs the player to be in control. */
void player_decide(Sim *sim);
void player_move(Sim *sim);
void player_strike(Sim *sim);
void player_count_down(Sim *sim);

/* Ends whatever the leader is doing and leaves nothing of it behind. */
void cancel_action(Sim *sim);

/* Stands the whole party at `pos`, or as near it as solids allow. */
void party_place(Sim *sim, Vec3 pos);

void player_respawn(Sim *sim);

#endif
