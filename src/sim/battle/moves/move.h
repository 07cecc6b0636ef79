/* Moves: what a fighter does with a turn, or out of turn. Each is a Skill in the Game, and those with a name are listed
 * in `Game.moves`. One may also have code, a MoveType from C or from a script, which the loader finds by its name. The
 * moves that wait to be made lie in the Agenda, which only a game with enemies has, at `layout.agenda`. */
#ifndef SIM_BATTLE_MOVES_MOVE_H
#define SIM_BATTLE_MOVES_MOVE_H

#include "sim/battle/data.h"
#include "sim/battle/moves/beat.h"
#include "sim/script/script.h"

#define QUEUED_PER_TURN 64
#define QUEUED_MAX 16 /* that wait at once */
#define DELAYED_MAX 16
#define MOVE_DEPTH 4     /* moves that use other moves */
#define MOVE_TICKS 18000 /* that one move may take, apart from waiting for the player */

typedef enum MoveHook { MOVE_WHEN, MOVE_WEIGHT, MOVE_RUN } MoveHook;

/* A row of EXTENSION_MOVE. */
typedef struct MoveType {
    const char *name;
    const char *keys; /* its data as a YAML mapping, or NULL; a script's comes with its declaration instead */
    uint32_t row;     /* for its functions to know it by */
    uint32_t hooks;   /* a bit for each MoveHook that it has */
    /* MOVE_WHEN or MOVE_WEIGHT. It changes nothing, and returns `value` to leave the data's answer as it is. `sim`
     * takes its work and its faults, and is NULL outside a tick. */
    int32_t (*ask)(const struct MoveType *type, MoveHook hook, const Game *game, const World *world, Sim *sim,
                   int32_t user, int32_t value);
    /* As a StepType's `run`, in place of the move's usual beats. `Battle.actor`, `target` and `skill` say what it is.
     */
    int32_t (*run)(const struct MoveType *type, Sim *sim, Thread *thread);
} MoveType;

/* The Step that calls a move's `run` has this type, which files cannot name. */
enum { STEP_TYPE_PERFORM = -2 };
extern const StepType PERFORM_STEP;

typedef struct Perform {
    int32_t move; /* in `Game.moves` */
} Perform;

/* Why a move is being made. */
typedef enum MoveCause {
    MADE_BY_TURN,
    MADE_BY_QUEUE,
    MADE_BY_DELAY, /* it lands by itself, while its user stays where it is, or has gone */
} MoveCause;

/* Fighters are known here by their ids, and 0 stands for any target that the move can have. */
typedef struct PendingMove {
    uint32_t skill; /* its offset in the Game */
    int32_t user, target;
    int32_t turns; /* until a delayed move lands */
    int32_t place; /* the index that its user had */
    int32_t score; /* of its command */
    Bool command_failed;
} PendingMove;

/* A move whose code waits for another that it has used. */
typedef struct OuterMove {
    uint32_t skill;
    int32_t actor, target, item, thread, cause;
    int32_t hits_due;
} OuterMove;

typedef struct Agenda {
    int32_t queued_count, delayed_count, depth;
    int32_t queued_this_turn;
    PendingMove queued[QUEUED_MAX], delayed[DELAYED_MAX];
    OuterMove outer[MOVE_DEPTH];
    char clip[BEAT_NAME_SIZE], missile[BEAT_NAME_SIZE];
} Agenda;

const Agenda *battle_agenda(const Game *game, const World *world);

static inline const Skill *game_move(const Game *game, int32_t move) {
    return &GAME_ARRAY(game, Skill, game->moves)[move];
}

/* The index of the move with this name, or NONE. */
int32_t move_named(const Game *game, const char *name);

/* In each of these, `target` may be NONE, or may have gone by the time, and then the move picks its own. Each returns
 * NULL, or why it was refused, which the caller reports as a fault with its own file and line. */

/* Has `user` make the move once the current one is over, free of cost, if it can still act. */
const char *battle_queue(Sim *sim, int32_t user, const Skill *move, int32_t target);

/* Has the move land this many turns from now, as the user's side ends its turn. */
const char *battle_delay(Sim *sim, int32_t user, const Skill *move, int32_t turns, int32_t target);

/* For a move's code, while beat_may_begin: makes another move now. The code then waits while beat_running. */
const char *battle_use(Sim *sim, int32_t user, const Skill *move, int32_t target);

/* The fewest turns until a delayed move lands on this fighter, or NONE. */
int32_t delayed_turns(const Game *game, const World *world, int32_t fighter);

/* What a move costs this fighter now. */
int32_t move_cost(const Game *game, const World *world, int32_t user, const Skill *move);

/* Whether the fighter pays that in its own health, and not in the party's points. */
bool move_costs_health(Asker asker, int32_t user, const Skill *move);

/* A bit for each fighter that `user` could aim the move at. */
uint32_t move_targets(const Game *game, const World *world, int32_t user, const Skill *move);

/* One of `targets` at random, by the weights with which enemies aim, or NONE if there are none. */
int32_t pick_foe(Sim *sim, int32_t user, uint32_t targets);

/* One at random of the party's items that can be used up and cannot be worn, or NONE. */
int32_t party_spare_item(Sim *sim);

/* Adds an enemy and its parts. Returns its index, or NONE if there is no room for them all. */
int32_t battle_summon(Sim *sim, int32_t enemy);

/* Turns a foe into another kind. With `keep_hp`, it keeps its statuses and its health, of which it has at least 1
 * unless a member's move is at work. */
void foe_become(Sim *sim, int32_t foe, int32_t enemy, bool keep_hp);

/* Takes a foe and its parts out of the battle, with no reward. For a member, the whole party flees. */
void fighter_flee(Sim *sim, int32_t fighter);

/* A bit for each place whose foe has fallen and vanished. Its Fighter is not `present`, but keeps its id and kind. */
uint32_t fallen_foes(const World *world);

/* Puts one of those back with no health, to be healed at once. It gives no second reward. */
void foe_return(Sim *sim, int32_t foe);

/* After the Fighters at these two indices have changed places: makes the move under way follow them. */
void battle_places_swapped(Sim *sim, int32_t a, int32_t b);

#endif
