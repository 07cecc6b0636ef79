/* The simulation: the rules of play, as one pure function. world_step takes the Game, which never changes, and one
 * tick's input, advances the World, and lists the events that the front end turns into picture and sound.
 *
 * The World is everything that changes, in one flat block of 32-bit words with no pointers or padding, so a snapshot is
 * a copy of its bytes. It begins with the struct below. After that come the parts whose size follows the game, at the
 * offsets in the Game's `layout`: the abilities' effects, the variables and items, the persistent objects of every
 * room, and last the objects of the room that the party is in. Each word has a described field, which saves, the
 * solver and the practice tools go by. Object types, abilities, steps and commands are rows, reached through the Game.
 *
 * step.c has a tick from top to bottom, and is the place to start reading. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/battle/battle.h"
#include "sim/battle/growth.h"
#include "sim/commands/command.h"
#include "sim/events.h"
#include "sim/game.h"
#include "sim/input/input.h"
#include "sim/menus/menus.h"
#include "sim/player/player.h"
#include "sim/script/once.h"
#include "sim/script/script.h"
#include "sim/travel.h"

typedef enum Mode { MODE_FIELD, MODE_PAUSED, MODE_DIALOGUE, MODE_COMMAND, MODE_BATTLE, MODE_EVENT } Mode;

extern const char *const MODE_NAMES[];

/* The game's `layout` places the rest after this: effects, variables, items and objects. */
struct TfWorld {
    uint32_t tick;
    uint32_t random;
    int32_t room;
    uint32_t visits; /* counts the rooms entered, the same one again included */
    Bool paused;
    Bool ended;
    int32_t ending;     /* the Line on the ending card, or NONE */
    Bool logic_changed; /* since the objects that watch an expression last looked */
    int32_t pending;    /* objects whose event waits to start */
    Text music;         /* what a step has changed the room's to, or 0 */
    Text theme;         /* likewise */
    View view;
    InputState input;
    Party party;
    Player player;
    Hud hud;
    Script script;
    Command command;
    Travel travel;
    Growth growth;
    Battle battle;
    PauseMenu pause_menu;
    Follower followers[PARTY_MAX - 1];
    OnceLog once_log;
};

extern const Record WORLD_RECORD, VIEW_RECORD;

#define WORLD_AT(world, Type, offset) ((Type *)(void *)((char *)(world) + (offset)))
#define WORLD_READ(world, Type, offset) ((const Type *)(const void *)((const char *)(world) + (offset)))

/* A new game's World, a copy of a World, and a list for a tick's events. Free each with free or g_free. */
World *world_new(const Game *game, uint32_t seed);
World *world_copy(const Game *game, const World *world);
Events *events_new(const Game *game);

/* Makes a new game's World in `game->layout.size` bytes of memory. */
World *world_init(const Game *game, void *memory, uint32_t seed);

/* Its two halves, for a start in any room. Between them the party, variables and items may be changed, before any
 * object has looked at them. */
World *world_prepare(const Game *game, void *memory, uint32_t seed, int32_t room);
World *world_begin(const Game *game, World *world, Vec3 at);

/* One tick. It does no I/O, allocates nothing and reads no clock. `events` is emptied first. */
void world_step(const Game *game, World *world, const TfInput *input, Events *events);

uint64_t world_hash(const Game *game, const World *world);

static inline bool in_battle(const World *world) {
    return world->battle.phase != PHASE_NONE;
}

/* In a battle it is MODE_BATTLE throughout, prompts and lines included, unless the game is paused. */
Mode world_mode(const World *world);

static inline const Room *world_room(const Game *game, const World *world) {
    return game_room(game, world->room);
}

static inline int32_t world_variable(const Game *game, const World *world, int32_t variable) {
    return WORLD_READ(world, int32_t, game->layout.variables)[variable];
}

static inline int32_t world_item_count(const Game *game, const World *world, int32_t item) {
    return WORLD_READ(world, int32_t, game->layout.items)[item];
}

/* `view`, with what an event changes of it. */
View world_shown_view(const World *world);

/* An actor's place in the party as it is drawn, or NONE. */
int32_t actor_place(const Party *party, int32_t actor);

/* Where an actor stands. False if it is not in the room. */
bool actor_position(const Game *game, const World *world, int32_t actor, Vec3 *pos);

#endif
