/* What the bindings of objects share. An object's handle holds its index in the room, and so does a request's `self`.
 */
#ifndef LUA_OBJECTS_COMMON_H
#define LUA_OBJECTS_COMMON_H

#include "lua/request.h"
#include "lua/rows.h"
#include "sim/objects/appearance.h"

static inline Obj self_of(const ApiRequest *request) {
    return object_get(request->sim, request->self);
}

/* The trefoil.Name that is the first argument, or 0 for none. It may refuse the request. */
Text text_given(ApiRequest *request);

/* For an object that scripts cannot change, it refuses the request and returns NULL. */
Appearance *appearance_to_set(ApiRequest *request);

/* In degrees clockwise from +z. */
float facing_of(const Sim *sim, Obj obj);
void set_facing(Sim *sim, Obj obj, float degrees);
void face_along(Sim *sim, Obj obj, Vec3 way);

/* Makes the row of a `trefoil.object`. */
void make_object(RowMaker *maker, const Node *map, uint32_t row);

/* Below the room's `fall_limit`, one of a pool goes back to it, and any other goes home. */
void catch_fallen(Sim *sim, Obj obj);

/* Reads props that may have a `kind`, whose Fields go to `kinds`. give_kinds then puts those in the type's row. */
void read_props(RowMaker *maker, const Node *map, FieldList *list, GArray *kinds);
bool give_kinds(RowMaker *maker, const Node *map, ObjectType *type, const GArray *kinds);

/* Pushes a prop of any kind. `value` is where it lies in the Game. */
void push_prop(lua_State *lua, Call *call, const Field *field, const void *value);

#endif
