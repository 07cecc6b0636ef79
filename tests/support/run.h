/* Plays a room and keeps every tick, for tests to ask about. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include "compile/load.h"
#include "sim/objects/object.h"
#include "stored/recordings/checker.h"
#include "stored/recordings/inputs.h"
#include "support/check.h"
#include "support/random_input.h"

#define FLOOR "{min: [-60, -1, -60], max: [60, 0, 60]}"
#define BEETLE "party: [beetle, moth, bee]\n"
#define MOTH "party: [moth, bee, beetle]\n"

/* From the first tick, a tap begins on tick 12. */
#define TAP "10\n1 ability\n"

enum { LAST = -1 }; /* in place of a tick */

typedef struct Run {
    Game *game;
    World *world; /* a test may change it before it plays on */
    GPtrArray *worlds, *events;
    GStringChunk *strings;
} Run;

/* Loads a lone room from YAML. It supplies `format`, and `spawn` at the origin and FLOOR if the text has none. */
Game *test_room(const char *yaml);

/* Loads a game's folder or a room file, relative to the root of the repository. */
Game *test_game(const char *path);

/* Takes the game over. */
Run *run_new(Game *game, uint32_t seed);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

void run_tick(Run *run, const TfInput *input);

/* Plays on, with the text of an inputs file. */
void play_on(Run *run, const char *format, ...) G_GNUC_PRINTF(2, 3);

Run *play(const char *room_yaml, const char *inputs);

/* Both are relative to the root of the repository. */
Run *play_files(const char *game_path, const char *inputs_path);

/* Plays on with random input. After each tick it checks the invariants, and calls `check`. */
void play_on_randomly(Run *run, uint32_t seed, int ticks, void (*check)(const Run *run));

/* Plays the whole of a recording that starts, and says how it compared with its checks. */
Checker replay_checked(const Game *game, const Inputs *inputs);

int run_length(const Run *run);

/* The World at the end of a tick. Tick 0 is the start. */
const World *world_at(const Run *run, int tick);
const Events *events_at(const Run *run, int tick);

/* Ticks as text, such as "12-35 40", or "" for none. An event is named as in the trace. */
const char *ticks_where(const Run *run, bool (*holds)(const Run *run, int tick, const void *with), const void *with);
const char *ticks_of(const Run *run, const char *event);
const char *ticks_in(const Run *run, const char *state_or_mode);
const char *ticks_active(const Run *run, const char *object);

/* The first tick of such a text, or 0; and how many it has. */
int first_tick(const char *ticks);
int count_ticks(const char *ticks);

/* Why the input was refused in that tick, or "". */
const char *refusal(const Run *run, int tick, TfKey key);

int32_t object_named(const Game *game, const World *world, const char *name);
const Object *object_at(const Run *run, int tick, const char *name);
Vec3 object_pos(const Run *run, int tick, const char *name);
Vec3 leader_pos(const Run *run, int tick);

/* The leader's level speed between two ticks, in units a second. */
float leader_speed(const Run *run, int first, int last);

/* The text of the open dialogue box, or "". */
const char *line_at(const Run *run, int tick);

/* What must hold after every tick of any game: no NaN, no body inside a solid, and the like. */
void check_invariants(const Game *game, const World *world);

/* What must hold across a tick: no body has crossed a solid, unless the rules put it somewhere else at once. */
void check_crossings(const Game *game, const World *before, const World *world, const Events *events);

/* The part of that which is about battles. */
void check_battle(const Game *game, const World *world);

#endif
