/* The API's entries for what objects can do: move, sense, spawn, and change how they look. */
#ifndef LUA_OBJECTS_API_OBJECT_H
#define LUA_OBJECTS_API_OBJECT_H

#define API_OBJECT_KEY(ENTRY, constant, name, type, doc) \
    ENTRY(TYPE_##constant, KEY, "trefoil.ObjectType", name, "", type, 0, doc)
#define API_OF_OBJECT(ENTRY, constant, name, type, doc) \
    ENTRY(OBJECT_##constant, PROPERTY, "trefoil.Object", name, "", type, API_IN_ACTION, doc)
#define API_OBJECT_METHOD(ENTRY, constant, name, params, type, traits, doc) \
    ENTRY(OBJECT_##constant, METHOD, "trefoil.Object", name, params, type, traits, doc)

#define OBJECTS_API(ENTRY) \
    ENTRY(POOLED_TYPE, ALIAS, "", "trefoil.PooledType", "", "string", 0, \
          "The name of an object type that has a `pool`.") \
    ENTRY(SPAWN, FUNCTION, "trefoil", "spawn", \
          "type: trefoil.PooledType, x: number, y: number, z: number, state?: table<string, any>", "trefoil.Object?", \
          API_IN_WRITER, \
          "Brings an object of a type that has a `pool` into the room, sets those fields of its state, and runs its " \
          "`start`. Returns nil if the whole pool is in use, or during a battle.") \
    ENTRY(SEND_BACK, FUNCTION, "trefoil", "send_back", "splash?: boolean", "", API_IN_OBJECT, \
          "Sends the leader to the respawn point, as spikes do, or with `splash`, as water does. It does nothing " \
          "during an event.") \
    ENTRY(BATTLE_THEME, FUNCTION, "trefoil", "battle_theme", "theme?: trefoil.Name", "", API_IN_WRITER, \
          "Has battles fought on the set of this theme until the party leaves the room. With nil, they are on the " \
          "room's own.") \
    ENTRY(LEADER_UNDERGROUND, PROPERTY, "trefoil.Leader", "underground", "", "boolean", API_IN_PLAY, \
          "Whether it is digging or diving.") \
\
    API_OBJECT_KEY(ENTRY, FALLS, "falls", "boolean", \
                   "Whether it is a loose body, as a rock is. It falls even while it sleeps, and other solids carry " \
                   "and shove it. Below the room's `fall_limit` it goes back to its pool, or else to its `at`.") \
    API_OBJECT_KEY(ENTRY, HEAVY, "heavy", "boolean", "Whether it presses plates.") \
    API_OBJECT_KEY(ENTRY, HAZARD, "hazard", "boolean", "Whether respawns and enemies keep out of it.") \
    API_OBJECT_KEY(ENTRY, POOL, "pool", "integer", \
                   "How many `trefoil.spawn` can have in a room at once, up to 256. Every room keeps space for them, " \
                   "and they have the default size and props.") \
    API_OBJECT_KEY(ENTRY, WAKES_WITHIN, "wakes_within", "number", \
                   "It is kept awake while the leader is within this distance of its box.") \
    API_OBJECT_KEY(ENTRY, TEXTURE, "texture", "string", "In place of a look: it is drawn as a box with this on top.") \
    API_OBJECT_KEY(ENTRY, SIDE, "side", "string", "The texture of that box's sides, if it is another.") \
    API_OBJECT_KEY(ENTRY, LIQUID, "liquid", "boolean", "Whether that box is drawn as water is, with a shore.") \
\
    ENTRY(PROP_CLASS, CLASS, "", "trefoil.Prop", "", "", 0, \
          "One of an object type's `props` that is more than a number, a truth value or text.") \
    ENTRY(PROP_KIND, KEY, "trefoil.Prop", "kind", "", "string", API_REQUIRED, \
          "A `point`, which reads as a table of `x`, `y` and `z`; an `object` of the room; an `item` or an `enemy`, " \
          "which read as names; a list of `points`, `numbers`, `objects`, `items` or `enemies`; `steps`, for " \
          "`trefoil.start`; a `condition` or an `expression`, which is worked out whenever it is read; or the name " \
          "of a `look`, a `sound` or a `theme`. A name or steps that the file leaves out are nil.") \
    ENTRY(PROP_INITIAL, KEY, "trefoil.Prop", "initial", "", "any", 0, "Its default, as a room's file would have it.") \
    ENTRY(PROP_REQUIRED, KEY, "trefoil.Prop", "required", "", "boolean", 0, "Whether a room's file must give it.") \
    ENTRY(PROP_DOC, KEY, "trefoil.Prop", "doc", "", "string", 0, "What it means.") \
\
    API_OF_OBJECT(ENTRY, TYPE, "type", "trefoil.Name", "The name of its type.") \
    API_OF_OBJECT(ENTRY, GROUNDED, "grounded", "boolean", "Whether it stands on something.") \
    API_OF_OBJECT(ENTRY, RIDDEN, "ridden", "boolean", "Whether the leader stands on it.") \
    API_OBJECT_METHOD(ENTRY, SIZE, "size", "", "number, number, number", API_IN_ACTION, "The size of its box.") \
    API_OBJECT_METHOD(ENTRY, HOME, "home", "", "number, number, number", API_IN_ACTION, \
                      "Its `at` in the room's file.") \
    API_OBJECT_METHOD(ENTRY, DISTANCE, "distance", "", "number", API_IN_ACTION, \
                      "How far the leader's feet are from its box.") \
    API_OBJECT_METHOD(ENTRY, NEAR, "near", "radius: number, type?: string", "trefoil.Object[]", API_IN_ACTION, \
                      "The other objects whose boxes are within this distance of its own, or those of one type. " \
                      "They are the nearest 64, with the nearest first.") \
    API_OBJECT_METHOD(ENTRY, REMOVE, "remove", "", "", API_IN_WRITER, \
                      "Takes it out of the room. One that was spawned goes back to its pool.") \
    API_OBJECT_METHOD(ENTRY, RESTORE, "restore", "x: number, y: number, z: number", "boolean", API_IN_WRITER, \
                      "Starts an object that was removed or beaten afresh, at this place if it can move. Returns " \
                      "false, and does nothing, for any other.") \
    API_OF_OBJECT(ENTRY, REMOVED, "removed", "boolean", \
                  "Whether it was removed or beaten. One that is only frozen, or whose `when` fails, was not.")

#define APPEARANCE_API(ENTRY) \
    ENTRY(ART_NAME, ALIAS, "", "trefoil.Name", "", "string", 0, \
          "The name of a look, a clip or a theme. It is text that a script has in quotation marks, or a prop of one " \
          "of the room's objects, and not text that is put together.") \
    ENTRY(COLOR, ALIAS, "", "trefoil.Color", "", "string|integer", 0, \
          "A colour, written `\"#80c0ff\"` as in files, or as the number `0x80c0ff`. It is read as a number.") \
    API_OF_OBJECT(ENTRY, LOOK, "look", "trefoil.Name?", "Its look. Setting nil brings back its usual one.") \
    API_OF_OBJECT(ENTRY, CLIP, "clip", "trefoil.Name?", "The clip that it plays in place of its usual ones, or nil.") \
    API_OF_OBJECT(ENTRY, TINT, "tint", "trefoil.Color", "A colour that multiplies its own.") \
    API_OF_OBJECT(ENTRY, OPACITY, "opacity", "number", "From 0 to 1, for a look.") \
    API_OF_OBJECT(ENTRY, SCALE, "scale", "number", "How large its look is drawn, up to 100. Its box stays the same.") \
    API_OF_OBJECT(ENTRY, ROLL, "roll", "number", "By how many degrees its look is turned clockwise on the screen.") \
    API_OF_OBJECT(ENTRY, FACING, "facing", "number", \
                  "The way that it faces, from 0 up to 360 degrees clockwise from +z, so 90 is +x. A look flips to " \
                  "match, and a `texture` turns. Its box does not.") \
    API_OF_OBJECT(ENTRY, VISIBLE, "visible", "boolean", "Whether it is drawn.") \
    API_OBJECT_METHOD(ENTRY, FACE, "face", "x: number, z: number", "", API_IN_WRITER, "Faces it towards a point.")

#define MOVING_API(ENTRY) \
    API_OBJECT_METHOD(ENTRY, WALK, "walk", "x: number, z: number, speed: number", "boolean, boolean", API_IN_OBJECT, \
                      "Faces a point and takes one tick's step towards it, at a speed in units a second. It falls, " \
                      "climbs steps and slides along walls. In a behaviour it will not walk off a ledge or into a " \
                      "hazard. Returns whether it is there, and whether it was blocked.") \
    API_OBJECT_METHOD(ENTRY, FLY, "fly", "x: number, y: number, z: number, speed: number", "boolean, boolean", \
                      API_IN_OBJECT, "The same without gravity, and with no care for ledges or hazards.") \
    API_OF_OBJECT(ENTRY, RISE, "rise", "number", "Its upward speed in units a second. Set it to jump.") \
    API_OBJECT_METHOD(ENTRY, TURN, "turn", "degrees: number", "", API_IN_OBJECT, \
                      "Adds to its `facing`, and takes whatever stands on it round its middle.") \
    API_OBJECT_METHOD(ENTRY, PLACE, "place", "x: number, y: number, z: number", "boolean", API_IN_OBJECT, \
                      "Puts it somewhere else at once, carrying nothing. Returns false, and does nothing, if it is " \
                      "solid and a body is there.")

#endif
