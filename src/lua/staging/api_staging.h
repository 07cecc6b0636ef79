/* The API's entries for what only the eye sees of a room. */
#ifndef LUA_STAGING_API_STAGING_H
#define LUA_STAGING_API_STAGING_H

#define STAGING_API(ENTRY) \
    ENTRY(PARTICLES, FUNCTION, "trefoil", "particles", \
          "picture: string, x: number, y: number, z: number, options?: trefoil.Spray", "", API_IN_ACTION, \
          "Throws up copies of `ui/NAME` from a place, such as `spark`, `star`, `dust`, `leaf`, `shard` or `heart`.") \
    ENTRY(SPRAY_MOTION_NAME, ALIAS, "", "trefoil.SprayMotion", "", "string", 0, \
          "`burst`, `fountain`, `rise`, `fall` or `ring`.") \
    ENTRY(SPRAY_CLASS, CLASS, "", "trefoil.Spray", "", "", 0, "What `trefoil.particles` may be told.") \
    ENTRY(SPRAY_COUNT, KEY, "trefoil.Spray", "count", "", "integer", 0, "How many, up to 100. By default 12.") \
    ENTRY(SPRAY_MOTION, KEY, "trefoil.Spray", "motion", "", "trefoil.SprayMotion", 0, \
          "How they move. By default `burst`.") \
    ENTRY(SPRAY_COLOR, KEY, "trefoil.Spray", "color", "", "trefoil.Color", 0, "A tint.") \
    ENTRY(SPRAY_SIZE, KEY, "trefoil.Spray", "size", "", "number", 0, "The height of each, up to 10. By default 0.6.") \
    ENTRY(SPRAY_SPREAD, KEY, "trefoil.Spray", "spread", "", "number", 0, \
          "Scales how far they go, up to 10. By default 1.")

#endif
