/* The state that a game's scripts declare for the whole game. Each field is one word, and those words follow the
 * berries among the variables. */
#ifndef SIM_GAME_STATE_H
#define SIM_GAME_STATE_H

#include "sim/extensions.h"
#include "sim/game.h"

enum { VARIABLE_FIRST_STATE = VARIABLE_BERRIES + 1 };

enum { HOOK_ROWS_MAX = 64 };

/* The declarations of one kind, by their place among all that the scripts made. */
typedef struct HookRows {
    int32_t count;
    uint32_t rows[HOOK_ROWS_MAX];
} HookRows;

/* What a Game's script rows point to. */
typedef struct ScriptRows {
    Extensions rows; /* first, so that the rest can be found from it */
    Record state;
    const int32_t *initial;
    Record fighter_state; /* what each fighter keeps */
    const int32_t *fighter_initial;
    const char *strike_tags[25]; /* the names of those that follow the built-in ones; see objects/tags.h */
    struct Overworld *overworld; /* the first, or NULL */
    /* Optional. Ends each tick, with the errors of functions that were called without a Sim. */
    void (*report)(Sim *sim);
    const struct CollectionType *collections; /* see lua/screens/collection.h */
    const struct ScreenCalls *screens;        /* see menus/screen.h */
    HookRows pages, huds, gain_rules;
    uint64_t acting_pages; /* a bit for each whose rows may have steps */
} ScriptRows;

/* It has no fields in a game without scripts. */
static inline const Record *scripts_state(const Extensions *rows) {
    static const Record EMPTY = {0};
    return rows ? &((const ScriptRows *)rows)->state : &EMPTY;
}

/* A word for each field. */
static inline const int32_t *scripts_initial_state(const Extensions *rows) {
    return ((const ScriptRows *)rows)->initial;
}

/* The field that a variable holds, or NULL for a flag, a counter or NONE. */
static inline const Field *variable_field(const Game *game, int32_t variable) {
    uint32_t index = (uint32_t)(variable - VARIABLE_FIRST_STATE);
    return index < game->scripts.state.count ? &scripts_state(game_script_rows(game))->fields[index] : NULL;
}

/* Whether a whole number can stand for its value, which is not so for a field that is a choice or a float. */
static inline bool variable_is_whole(const Game *game, int32_t variable) {
    const Field *field = variable_field(game, variable);
    return !field || field->type == FIELD_INT || field->type == FIELD_BOOL;
}

#endif
