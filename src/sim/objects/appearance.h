/* How a script has an object shown. In a game with scripts, each object of a script's type, each npc and each enemy has
 * an Appearance in the World, after its type's state. It is saved with the object, but no digest covers it, and the
 * solver does not tell it apart. */
#ifndef SIM_OBJECTS_APPEARANCE_H
#define SIM_OBJECTS_APPEARANCE_H

#include "sim/objects/object.h"

typedef struct Appearance {
    Text look, clip; /* 0 for its usual ones */
    uint32_t tint;   /* 0xRRGGBB */
    float opacity, scale;
    float roll;   /* degrees clockwise on the screen */
    float facing; /* degrees clockwise from +z */
    Bool has_facing;
    Bool hidden;
} Appearance;

extern const Record APPEARANCE_RECORD;
extern const Appearance USUAL_APPEARANCE;

/* USUAL_APPEARANCE for an object that has none. */
static inline const Appearance *appearance_read(const World *world, const ObjectDef *def) {
    return def->appearance ? WORLD_READ(world, Appearance, def->appearance) : &USUAL_APPEARANCE;
}

/* NULL for an object that has none. */
static inline Appearance *appearance_of(World *world, const ObjectDef *def) {
    return def->appearance ? WORLD_AT(world, Appearance, def->appearance) : NULL;
}

bool appearance_is_changed(const Appearance *appearance);

/* All of its bytes in the World. */
static inline uint32_t object_size(const Game *game, const ObjectDef *def) {
    return (uint32_t)(sizeof(Object) + (def->appearance ? sizeof(Appearance) : 0)) + def_type(game, def)->state.size;
}

/* The index of the ScriptWord that has this text, or NONE. */
int32_t word_find(const Game *game, const char *text);

/* The Game's copy of text that a script has in quotation marks, or that an object of the room has as a prop; or 0. */
Text script_text(const Game *game, const Room *room, const char *text);

#endif
