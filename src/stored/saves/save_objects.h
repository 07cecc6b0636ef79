/* One persistent object to and from a save, in a game that may have been edited since. */
#ifndef STORED_SAVES_SAVE_OBJECTS_H
#define STORED_SAVES_SAVE_OBJECTS_H

#include "sim/objects/object.h"
#include "stored/saves/save_fields.h"

/* The keys `is` and `state`. */
void append_object_state(GString *out, Scope scope, const World *world, const ObjectDef *def);

/* Reads them over the object as it starts, and fits them to today's properties. Returns false if they no longer fit. */
bool read_object_state(SaveReader *save, const Node *entry, World *world, int32_t index);

/* A World with no object in it. Free with g_free. */
World *world_bare(const Game *game);

/* Whether it has gone to a place that one of the room's solids now fills. `bare` is from world_bare. */
bool object_is_buried(Scope scope, World *bare, const ObjectDef *def, const Object *is);

/* It starts afresh when its room is next entered. */
void object_forget(const Game *game, World *world, const ObjectDef *def);

#endif
