/* The API's entries for strikes, rays and ropes. */
#ifndef LUA_STRIKES_API_STRIKE_H
#define LUA_STRIKES_API_STRIKE_H

#define STRIKE_API(ENTRY) \
    ENTRY(STRIKE_TAG, ALIAS, "", "trefoil.StrikeTag", "", "string", 0, \
          "A built-in tag such as `horn`, or one that the `strikes_with` of an ability or an object names.") \
    ENTRY(TYPE_STRIKES_WITH, KEY, "trefoil.ObjectType", "strikes_with", "", "string[]", 0, \
          "The tags that it strikes with. A new name adds a tag to the game.") \
    ENTRY(TYPE_ANSWERS_TO, KEY, "trefoil.ObjectType", "answers_to", "", "string[]", 0, \
          "The tags that reach its `strike` hook, unless a room's file says otherwise. By default all do.") \
    ENTRY(STRIKE, FUNCTION, "trefoil", "strike", "box: trefoil.StrikeBox", "boolean", API_IN_WRITER, \
          "Strikes the objects in a box, and returns whether any reacted. One use of an ability strikes each object " \
          "once, unless it strikes `again`. A `strike` hook cannot call it.") \
    ENTRY(RAY, FUNCTION, "trefoil", "ray", \
          "x: number, y: number, z: number, dx: number, dy: number, dz: number, length: number, " \
          "tag?: trefoil.StrikeTag", \
          "trefoil.RayHit?", API_IN_ACTION, \
          "The first solid within `length` of a point in a direction, or nil. With a tag, it also stops at any " \
          "object that answers to that. It passes through the party, and through the object that casts it.") \
    ENTRY(ROPE, FUNCTION, "trefoil", "rope", \
          "x: number, y: number, z: number, to_x: number, to_y: number, to_z: number, style?: trefoil.RopeStyle", "", \
          API_IN_WRITER, "Draws a rope or a beam between two points, for this tick. A tick shows up to 16.") \
\
    ENTRY(STRIKE_BOX, CLASS, "", "trefoil.StrikeBox", "", "", 0, "What `trefoil.strike` takes.") \
    ENTRY(STRIKE_TAGS, KEY, "trefoil.StrikeBox", "tags", "", "trefoil.StrikeTag[]", 0, \
          "What it strikes with. They may also be listed without a key.") \
    ENTRY(STRIKE_X, KEY, "trefoil.StrikeBox", "x", "", "number", 0, \
          "With `y` and `z`, the middle of its base. By default that of the object that strikes, or of the leader.") \
    ENTRY(STRIKE_Y, KEY, "trefoil.StrikeBox", "y", "", "number", 0, "See `x`.") \
    ENTRY(STRIKE_Z, KEY, "trefoil.StrikeBox", "z", "", "number", 0, "See `x`.") \
    ENTRY(STRIKE_DX, KEY, "trefoil.StrikeBox", "dx", "", "number", 0, \
          "With `dz`, the way that it faces. By default the leader's heading, or +z for an object.") \
    ENTRY(STRIKE_DZ, KEY, "trefoil.StrikeBox", "dz", "", "number", 0, "See `dx`.") \
    ENTRY(STRIKE_AHEAD, KEY, "trefoil.StrikeBox", "ahead", "", "number", 0, "How far it is moved that way.") \
    ENTRY(STRIKE_WIDTH, KEY, "trefoil.StrikeBox", "width", "", "number", 0, "Its size across that way, or else 1.") \
    ENTRY(STRIKE_HEIGHT, KEY, "trefoil.StrikeBox", "height", "", "number", 0, "Its height, or else 1.") \
    ENTRY(STRIKE_LENGTH, KEY, "trefoil.StrikeBox", "length", "", "number", 0, "Its size along that way, or else 1.") \
    ENTRY(STRIKE_AGAIN, KEY, "trefoil.StrikeBox", "again", "", "boolean", 0, \
          "Whether it also strikes what this use of an ability has struck already, as a steady wind does.") \
    ENTRY(STRIKE_STOPS, KEY, "trefoil.StrikeBox", "stops", "", "boolean", 0, \
          "Whether solids stop it. It spreads from its middle, as that is before it is moved `ahead`.") \
\
    ENTRY(RAY_HIT, CLASS, "", "trefoil.RayHit", "", "", 0, "What a ray met.") \
    ENTRY(RAY_DISTANCE, KEY, "trefoil.RayHit", "distance", "", "number", API_REQUIRED, "How far the ray went.") \
    ENTRY(RAY_X, KEY, "trefoil.RayHit", "x", "", "number", API_REQUIRED, "With `y` and `z`, where it ended.") \
    ENTRY(RAY_Y, KEY, "trefoil.RayHit", "y", "", "number", API_REQUIRED, "See `x`.") \
    ENTRY(RAY_Z, KEY, "trefoil.RayHit", "z", "", "number", API_REQUIRED, "See `x`.") \
    ENTRY(RAY_NX, KEY, "trefoil.RayHit", "nx", "", "number", API_REQUIRED, \
          "With `ny` and `nz`, the way that the surface faces.") \
    ENTRY(RAY_NY, KEY, "trefoil.RayHit", "ny", "", "number", API_REQUIRED, "See `nx`.") \
    ENTRY(RAY_NZ, KEY, "trefoil.RayHit", "nz", "", "number", API_REQUIRED, "See `nx`.") \
    ENTRY(RAY_OBJECT, KEY, "trefoil.RayHit", "object", "", "trefoil.Object", 0, \
          "The object, or nil for one of the room's solids.") \
    ENTRY(RAY_ANSWERS, KEY, "trefoil.RayHit", "answers", "", "boolean", API_REQUIRED, \
          "Whether it is an object that answers to the ray's tag.") \
\
    ENTRY(ROPE_STYLE, CLASS, "", "trefoil.RopeStyle", "", "", 0, "How `trefoil.rope` draws.") \
    ENTRY(ROPE_COLOR, KEY, "trefoil.RopeStyle", "color", "", "trefoil.Color", 0, "Its colour, or else brown.") \
    ENTRY(ROPE_WIDTH, KEY, "trefoil.RopeStyle", "width", "", "number", 0, "How thick it is, or else 0.12.") \
    ENTRY(ROPE_BEAM, KEY, "trefoil.RopeStyle", "beam", "", "boolean", 0, "Whether it glows instead of being twisted.") \
    ENTRY(ROPE_HELD, KEY, "trefoil.RopeStyle", "held", "", "boolean", 0, \
          "Whether its first end keeps up with the leader, or the object that draws it, as that moves in this tick.") \
    ENTRY(ROPE_TIP, KEY, "trefoil.RopeStyle", "tip", "", "trefoil.Literal", 0, \
          "A look to draw at its second end, with its right side turned along the rope.")

#endif
