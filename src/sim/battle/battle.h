/* Turn-based battles. A Battle is part of the World and is stepped like everything else, while the room stands still.
 * It is a state machine: `phase` says which function battle_update calls, and `ticks` how long that phase has lasted.
 * Everyone who fights is a Fighter in one fixed array, the party first and the foes from FIRST_FOE, and is known by
 * its index there; a set of fighters is a word with a bit for each. What never changes (skills, enemies, encounters)
 * lies in the Game, as data.h describes, and the Battle refers to it by index or offset. What lasts from one battle
 * to the next is in growth.h. */
#ifndef SIM_BATTLE_BATTLE_H
#define SIM_BATTLE_BATTLE_H

#include "sim/battle/fighter.h"
#include "sim/battle/growth.h"
#include "sim/battle/moves/move.h"
#include "sim/game.h"
#include "sim/player/player.h"

/* How long the phases that only take time last. */
enum { INTRO_TICKS = 50, APPROACH_TICKS = 24, FOLLOW_THROUGH_TICKS = 20, BEAT_TICKS = 36, OUTRO_TICKS = 30 };

/* What keeps a battle from going on for ever. */
enum {
    TRIGGERS_PER_TURN = 200,
    HELPLESS_TURNS = 100, /* in which the party can give no order; then it has lost */
    STALEMATE_TURNS = 10, /* in which nobody is hurt; then the party may flee any battle */
};

#define FOE_MOVES_PER_TURN 128

/* What is still to come before the first turn. */
typedef enum Opening { OPENING_AMBUSH, OPENING_OVER } Opening;

typedef enum Phase {
    PHASE_NONE, /* there is no battle */
    PHASE_INTRO,
    PHASE_BETWEEN, /* triggers run, and then whatever is next begins */
    PHASE_MENU,
    PHASE_SKILLS,
    PHASE_ITEMS,
    PHASE_BENCH, /* `cursor` counts those whom a swap can bring in */
    PHASE_TARGET,
    PHASE_APPROACH,
    PHASE_MOVE, /* a move's code is between its beats */
    PHASE_PROMPT,
    PHASE_STRIKE,
    PHASE_RETURN,
    PHASE_FLEE,
    PHASE_BEAT, /* time to see a knock-out, an ailment at work, or a turn that is lost */
    PHASE_VICTORY,
    PHASE_DEFEAT, /* `cursor` is 0 to retry, and 1 to give up */
    PHASE_OUTRO,
} Phase;

typedef enum Order {
    ORDER_ATTACK,
    ORDER_SKILL,
    ORDER_ITEM,
    ORDER_PASS,
    ORDER_WAIT,
    ORDER_FLEE,
    ORDER_SWAP,
    ORDER_COUNT
} Order;

typedef enum Result { RESULT_NONE, RESULT_WON, RESULT_LOST, RESULT_FLED } Result;

extern const char *const PHASE_NAMES[], *const RESULT_NAMES[];

/* In place of the object that began a battle: nothing did, so nothing waits for its result. */
enum { BATTLE_UNCAUSED = -2 };

typedef struct Battle {
    int32_t phase;
    int32_t ticks;      /* in this phase; 0 in the tick that begins it */
    uint32_t encounter; /* its offset in the Game, or 0 if it is only a list of enemies */
    int32_t enemy;      /* the object that began it, NONE for an event, or BATTLE_UNCAUSED */
    Text music;         /* what a step has changed it to, or 0 */
    Bool first_strike;
    Bool ambush;   /* the enemies have the first strike */
    Bool can_lose; /* its event goes on after a defeat, so there is no retry */
    int32_t result;
    int32_t turn; /* from 1 */
    int32_t opening;
    Bool foes_turn;
    Bool side_begun;    /* the statuses of the side whose turn it is have heard of it */
    int32_t foe_moves;  /* in this turn */
    int32_t chooser;    /* the id of the member whose menu was last open */
    int32_t last_order; /* the last turn in which any was */
    Bool led;           /* it has had an enemy that is no minion */
    uint32_t fired;
    int32_t firings;    /* of triggers in this turn */
    int32_t calm_since; /* the last turn in which anyone was hurt */
    int32_t thread;     /* of the steps that it waits for, or NONE */
    int32_t subject;    /* the fighter whose move or trigger is looked at or running, or NONE */
    int32_t points;
    int32_t order, cursor; /* in the menu, and in a list */
    /* The action being chosen or made. */
    int32_t actor, target;
    uint32_t skill; /* its offset in the Game; 0 for a pass */
    int32_t item;   /* or NONE */
    Bool command_failed;
    int32_t score; /* of its last command, and SCORE_MAX before any */
    int32_t aimed; /* the fighter that that command pointed at, or NONE */
    int32_t cause;
    Bool orphaned;  /* it is a delayed move whose user has gone, so `actor` is only where that stood */
    Bool finishing; /* it was used by another move, and only its steps are left */
    int32_t hits_made, hits_due;
    int32_t move_ticks; /* against MOVE_TICKS; 0 once the move and its steps are over */
    Beat beat;
    int32_t stands[FIGHTERS];
    int32_t focus; /* the fighter that the camera is on, or NONE */
    float zoom;    /* 0 for the camera's own choice */
    Blocking block;
    uint32_t fallen;             /* see fallen_foes */
    int32_t xp, berries, levels; /* won */
    int32_t greeted_id;          /* those up to this have had HOOK_BATTLE_START */
    int32_t last_id;             /* of any fighter */
    Fighter fighters[FIGHTERS];
} Battle;

extern const Record BATTLE_RECORD;

/* Kinds of enemy, from the front. */
typedef struct Lineup {
    uint32_t count;
    int32_t enemies[FOES_MAX];
} Lineup;

/* The party as a battle began, and whom it met, for a retry. */
typedef struct RetryParty {
    Party party;
    Growth growth;
    Lineup lineup;
} RetryParty;

/* A row of the menu, or of the list of skills or items. */
typedef struct MenuEntry {
    const Skill *skill; /* or NULL */
    int32_t item;       /* or NONE */
    const char *why;    /* it cannot be picked, or NULL */
} MenuEntry;

/* How many orders the menu has. The swap is there only while someone is on the bench. */
int32_t battle_orders(const World *world);

/* The row of PHASE_MENU, PHASE_SKILLS or PHASE_ITEMS, for the member whose turn it is. False past the last. */
bool battle_entry(const Game *game, const World *world, Phase list, int32_t row, MenuEntry *entry);

/* A bit for each fighter that the actor could aim this skill at, or with NULL, pass to. */
uint32_t battle_targets(const Game *game, const Battle *battle, const Skill *skill);

static inline const Skill *battle_skill(const Game *game, const Battle *battle) {
    return battle->skill ? GAME_AT(game, Skill, battle->skill) : NULL;
}

const Encounter *encounter_of(const Game *game, const Battle *battle);

/* That of a `battle` step, whose name may be "". NULL for any other step. */
const Encounter *step_encounter(const Game *game, const Step *step, const char **name);

int32_t foes_standing(const Battle *battle);

/* A fighter as an actor, and back: NONE for an actor that does not fight. */
int32_t fighter_actor(const Battle *battle, int32_t fighter);
int32_t actor_fighter(const Battle *battle, int32_t actor);

/* In a battle, after a member has joined, left or become a guest: adds or removes its fighter. */
void battle_follow_party(Sim *sim, int32_t member);

/* The stats of the member in each of the party's places, without what the battle has done to them. */
typedef struct Outfit {
    Stats stats[FIRST_FOE];
} Outfit;

/* Called before and after a change to what is worn or gained, these change the fighters too, if there are any. */
Outfit outfit_before(const Sim *sim);
void battle_refit(Sim *sim, const Outfit *before);

/* Puts a member from the bench in a fighter's place, with its turns. Returns false if that swap is not allowed. */
bool battle_swap(Sim *sim, int32_t fighter, int32_t member);

/* The member on whom the item or skill whose steps are running was used, or else WHOLE_PARTY. */
int32_t battle_aimed_member(const Game *game, const Battle *battle);

/* Who says the lines that name no speaker. */
int32_t battle_speaker(const Battle *battle);

/* Whether a move has taken too long, so that its steps are to be stopped. */
static inline bool move_is_overdue(const Battle *battle) {
    return battle->move_ticks > MOVE_TICKS;
}

/* `enemy` is the object that the leader met, or NONE. It is told the result through its `battle_ended`. */
void battle_start(Sim *sim, const Encounter *encounter, int32_t enemy, bool first_strike);

/* Begins a battle that the game does not have. The party may flee it, and it has no triggers but its enemies'. */
void battle_start_lineup(Sim *sim, Lineup lineup);

/* One tick, after the script's. */
void battle_update(Sim *sim);

#endif
