/* The party, and the one state machine that the leader is in. */
#ifndef SIM_PLAYER_PLAYER_H
#define SIM_PLAYER_PLAYER_H

#include "sim/game.h"
#include "sim/motion/body.h"

/* The leader's states apart from abilities. Each ability has the next ABILITY_STATES_MAX numbers, in their order. */
enum { STATE_FREE, STATE_SUBMARINE, STATE_DIVE, STATE_JUMP_TO, FIRST_ABILITY_STATE };

/* The kinds of state, which are all that other rules ask about one. */
enum {
    IS_ACTION = 1U << 0U,   /* busy: no jump, switch, help or other ability. The default for an ability's state. */
    IS_DASHING = 1U << 1U,  /* carried ahead at speed */
    IS_SINKING = 1U << 2U,  /* going into the ground at the start of a dig, and not yet under it */
    IS_DIGGING = 1U << 3U,  /* under the ground, or under water */
    IS_FLYING = 1U << 4U,   /* in the air, with the followers carried */
    IS_SHIELDED = 1U << 5U, /* safe from spikes and enemies, with the followers gathered */
    IS_SUBMARINE = 1U << 6U,
    IS_LEAPING = 1U << 7U,       /* on a set path, through anything */
    IS_HOLD = 1U << 8U,          /* any state of an ability with GESTURE_HOLD; player_enter adds it, so no row does */
    IS_UNSEEN = 1U << 9U,        /* creatures do not notice it */
    IS_GATHERED = 1U << 10U,     /* the followers go along at its place */
    IS_OWN_ABILITY = 1U << 11U,  /* a state of one of the game's own abilities; see use.h */
    IS_RESIZED = 1U << 12U,      /* it has a size from such an ability. This alone outlasts a state. */
    IS_KEEPING_SIZE = 1U << 13U, /* and that ability is still in use */
};

/* Only `name` is required. */
typedef struct StateType {
    const char *name; /* in the trace and in recordings' checks */
    const char *clip; /* that the leader plays; without one it stands, walks and jumps as usual */
    uint32_t kinds;   /* IS_FLYING and the like; an ability's state that names none is IS_ACTION */
    bool stands;      /* the directions do nothing */
    /* For a hold ability: why it cannot begin, or NULL. */
    const char *(*obstacle)(const Sim *sim);
    void (*begin)(Sim *sim);
    /* For a hold ability, in each tick without the input. By default the action is cancelled. */
    void (*release)(Sim *sim);
    /* At the start of each tick after the one in which it began. It may change the state. */
    void (*decide)(Sim *sim);
    /* Before the leader moves: makes `sim->move`, which is a plain walk or a fall, what this state does. */
    void (*steer)(Sim *sim);
    /* After bodies have moved, whoever is in control. */
    void (*strike)(Sim *sim);
} StateType;

const StateType *leader_state(const Game *game, const World *world);

/* The ability whose state the leader is in, or NULL. */
const AbilityType *ability_in_use(const Game *game, const World *world);

/* Whether the leader's state is any of these. */
bool leader_is(const World *world, uint32_t kinds);

typedef struct Party {
    int32_t count;  /* members, who take turns to lead */
    int32_t guests; /* who come after them in `order`, and only follow */
    int32_t order[PARTY_MAX];
    int32_t shown[PARTY_MAX]; /* `order` as it is drawn, which lags during a switch */
    uint32_t bench;           /* a bit for each Member who has joined, but neither walks nor fights */
    uint32_t abilities;       /* unlocked */
    uint32_t barred;          /* of no use even then, for a run that is to do without them */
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
    Vec3 velocity;          /* of its own last move, without whatever carried it */
    Vec3 respawn, entrance; /* the second is where it came into the room */
    int32_t state;          /* only player_enter changes it */
    uint32_t kinds;         /* the state's, with those that follow from its ability */
    /* These four are the state's own, and zero when it begins. */
    int32_t age;           /* ticks that have ended in it */
    Bool turned;           /* dash: it has met a wall */
    Vec3 course;           /* dash: where it is turning from. fly, jump_to: where it began. */
    Vec3 target;           /* dash: where it is turning to */
    int32_t fly_window;    /* ticks left in which a flight can begin, or NONE for no limit */
    int32_t air_ticks;     /* ticks that have ended in the air */
    int32_t ability_ticks; /* how long the ability input has been held */
    Bool ability_claimed;  /* the input is still down from something else, such as skipping dialogue */
    Bool ability_spent;    /* it is still down from a flight that ran out */
    Bool quick;            /* the `quick` of the last ability that began */
    int32_t jump_cooldown, switch_cooldown, action_cooldown, pause_cooldown, interact_cooldown;
    Bool no_pause;
    int32_t strike;        /* counts actions, so that one action strikes an object once */
    int32_t caught;        /* the `strike` of the last effect that came back with what it carried */
    int32_t safe_ticks;    /* left, in which enemies leave it alone */
    float walk_yaw;        /* what the directions are taken from: the view's, unless that turned while they were held */
    uint32_t walk_keys;    /* those of them that have been held since it turned */
    uint32_t effects;      /* the abilities whose effect is in the room */
    uint32_t held_effects; /* those of them that are EFFECT_HELD */
} Player;

typedef struct Follower {
    Body body;
    Pose pose;
    int32_t lag;   /* ticks for which it has not kept up */
    Bool directed; /* an event has moved it, so it does not follow until that ends */
    Vec3 stride;   /* what the event has it walk in this tick */
} Follower;

typedef struct Hud {
    int32_t ticks;       /* shown while above 0 */
    int32_t berry_ticks; /* likewise for the berry counter */
    int32_t idle_ticks;
    int32_t berries; /* the number that the counter shows, which runs after the real one */
} Hud;

extern const Record PARTY_RECORD, POSE_RECORD, PLAYER_RECORD, FOLLOWER_RECORD, HUD_RECORD;

static inline int32_t party_followers(const Party *party) {
    return party->count + party->guests - 1;
}

/* A member's or guest's place in `order`, or NONE. */
static inline int32_t party_place_of(const Party *party, int32_t member) {
    int32_t place = party_followers(party);
    while (place > NONE && party->order[place] != member) {
        place--;
    }
    return place;
}

static inline uint32_t member_bit(int32_t member) {
    return 1U << (uint32_t)member;
}

/* A bit for each member in the line, which walks and fights. Guests are not in it. */
uint32_t party_members(const Party *party);

/* Likewise with the bench. Only they wear anything. */
static inline uint32_t party_joined(const Party *party) {
    return party_members(party) | party->bench;
}

/* The members of the line and then those on the bench, as menus list them. NONE past the last. */
int32_t party_nth(const Party *party, int32_t index);

static inline int32_t party_size(const Party *party) {
    return party->count + __builtin_popcount(party->bench);
}

/* Makes these the party. The line takes the fixed members and as many of the first as fit, and the bench the rest.
 * Returns false if the fixed ones do not fit, or the line would be longer than PARTY_MAX. */
bool party_fill(const Game *game, Party *party, const int32_t *members, int32_t count);

/* Whether the game sets the size of the line, and it has room. */
bool line_has_room(const Game *game, const Party *party);

/* Why a member on the bench cannot take the place of one in the line, or NULL. */
const char *swap_obstacle(const Game *game, const Party *party, int32_t out, int32_t in);

/* Makes that swap in the Party alone. */
void party_exchange(World *world, int32_t out, int32_t in);

/* Makes that swap, in a battle too. With NONE for `out`, the member goes to the back of a line that has room. */
void party_swap(Sim *sim, int32_t out, int32_t in);

/* Whether the followers are not on their own feet, but at the leader's place. */
static inline bool party_gathered(const World *world) {
    return leader_is(world, IS_DIGGING | IS_FLYING | IS_SHIELDED | IS_SUBMARINE | IS_GATHERED);
}

static inline Form member_form(const Game *game) {
    return capsule_form(game->tuning.member_radius, game->tuning.member_height);
}

/* Those that the member has and can use. */
uint32_t member_abilities(const Game *game, const World *world, int32_t member);

/* The leader's, and those that the others in the line can use as partners. */
uint32_t leader_abilities(const Game *game, const World *world);

/* The place in the line of the member who would use it, or NONE. */
int32_t ability_user(const Game *game, const World *world, int32_t ability);

/* The tags of the ability in use, and of the leader's improvements to it. */
uint32_t leader_tags(const Game *game, const World *world);

void player_enter(Sim *sim, int32_t state);

/* The phases of a tick, in order. Only player_decide needs the player to be in control. */
void player_decide(Sim *sim);
void player_move(Sim *sim);
void player_strike(Sim *sim);
void player_count_down(Sim *sim);

/* Ends whatever the leader is doing and leaves nothing of it behind. */
void cancel_action(Sim *sim);

/* The same, but some effects go on, and the leader leaves the ground at this speed. */
void player_spring(Sim *sim, float speed, int32_t jump_cooldown);

/* If the ability input is on its way to being a tap, letting it go will not be one. */
void forget_tap(Sim *sim);

/* Stands the whole party at `pos`, or as near it as solids allow. */
void party_place(Sim *sim, Vec3 pos);

void player_respawn(Sim *sim);

/* Whether the party, put there, comes to stand without meeting a hazard. */
bool place_is_safe(Sim *sim, Vec3 pos);

/* Shows a switch of leader once its time is up. */
void party_finish_switch(Sim *sim);

/* The HUD's timers run at the start of a tick, so that it is shown for as many ticks as they say. */
void hud_count_down(Sim *sim);

void followers_move(Sim *sim);

/* Those that an event has moved follow again. */
void followers_release(World *world);

/* For help: stands each follower that is beyond `help_leash` next to the one before, away from the leader. */
void followers_bring_up(Sim *sim);

/* Stands each follower from `first` on behind the one before, unless an event has moved it. */
void followers_regroup(Sim *sim, int32_t first);

#endif
