/* Practice of the action commands, in the real simulation. drill.c decides, and drill_draw.c draws. */
#ifndef PLAYER_DRILL_DRILL_H
#define PLAYER_DRILL_DRILL_H

#include "document/problems.h"
#include "player/drill/lag.h"
#include "player/drill/tally.h"
#include "ui/prompts/prompt.h"
#include "ui/sounds.h"

enum { DRILL_LEAD_IN = 30 }; /* ticks before each try */

typedef struct Exercise {
    const CommandType *type;
    Game *game; /* a room that runs the command */
    Tally tally;
} Exercise;

typedef enum DrillPage { DRILL_MENU, DRILL_PRACTICE, DRILL_LAG } DrillPage;

typedef enum LagOffer { OFFER_OPEN, OFFER_STORED, OFFER_FAILED } LagOffer;

typedef struct Drill {
    GArray *exercises; /* Exercise, one for each type of command */
    DrillPage page;
    int cursor; /* an exercise, or one past them for the lag */
    InputState input;
    uint32_t random;
    TfSettings settings; /* of live ticks */
    /* The try in progress. */
    World *world;
    Events *events;
    Prompt prompt;
    int presses;
    bool touched, finished;
    LagMeter meter;
    LagOffer offer;
} Drill;

/* Starts on the command of that name, on "lag", or for NULL on the menu. `with` is that command's parameters as YAML,
 * or NULL. Returns NULL if it added any problem. */
Drill *drill_new(const char *name, const char *with, uint32_t seed, Problems *problems);
void drill_free(Drill *drill);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drill, drill_free)

static inline Exercise *drill_exercise(const Drill *drill, int index) {
    return &g_array_index(drill->exercises, Exercise, index);
}

/* Only a live tick can store a setting. It takes the drill's settings, and any other brings its own. */
void drill_tick(Drill *drill, TfInput input, bool live, Sounds *sounds);

/* `frame` needs no game, World or stage. */
void drill_draw(const Drill *drill, Frame frame);

/* The results so far, as text. Free with g_free. */
char *drill_summary(const Drill *drill);

#endif
